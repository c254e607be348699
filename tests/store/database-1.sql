BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE attendance (
	night_id INTEGER NOT NULL,
	round INTEGER NOT NULL,
	player_id INTEGER NOT NULL,
	table_number INTEGER,
	seat INTEGER,
	CONSTRAINT pk_attendance PRIMARY KEY (night_id, round, player_id),
	CONSTRAINT fk_attendance_night_id_night FOREIGN KEY(night_id) REFERENCES night (id) ON DELETE CASCADE,
	CONSTRAINT fk_attendance_player_id_player FOREIGN KEY(player_id) REFERENCES player (id)
);
INSERT INTO "attendance" VALUES(1,1,4,NULL,NULL);
CREATE TABLE club (
	id INTEGER NOT NULL,
	name TEXT NOT NULL,
	created_at DATETIME NOT NULL,
	creator TEXT,
	CONSTRAINT pk_club PRIMARY KEY (id)
);
INSERT INTO "club" VALUES(1,'Thursday Rummy','2026-12-25 11:38:39.172414',NULL);
CREATE TABLE entry (
	game_id INTEGER NOT NULL,
	revision INTEGER NOT NULL,
	kind TEXT NOT NULL,
	number INTEGER NOT NULL,
	value JSON,
	at DATETIME NOT NULL,
	undoes INTEGER,
	phone TEXT,
	"key" TEXT,
	fingerprint TEXT,
	CONSTRAINT pk_entry PRIMARY KEY (game_id, revision),
	CONSTRAINT fk_entry_game_id_game FOREIGN KEY(game_id) REFERENCES game (id) ON DELETE CASCADE,
	CONSTRAINT uq_entry_game_id_key UNIQUE (game_id, "key")
);
INSERT INTO "entry" VALUES(1,1,'hand',1,'{"dealer":0,"void":true,"sides":[{"adjust":30},{"adjust":10},{"adjust":20}]}','2026-12-25 11:38:39.203794',NULL,NULL,NULL,'25d5cb7c8a145742');
INSERT INTO "entry" VALUES(1,2,'ended',0,'{}','2026-12-25 11:38:39.206828',NULL,NULL,NULL,'36d085ea21b44221');
INSERT INTO "entry" VALUES(2,1,'hand',1,'{"dealer":0,"out":0,"note":"=1+1","sides":[{},{"left":["K♥","7♠"]}],"typed":{"sides.1.left":"hjärter kung, spader sju"}}','2026-12-25 11:38:39.221619',NULL,NULL,NULL,'56d37acc78c98cd2');
INSERT INTO "entry" VALUES(2,2,'hand',1,'{"dealer":0,"out":0,"going_rummy":true,"sides":[{},{"left":["K♥","7♠"]}],"typed":{"sides.1.left":"K♥ 7♠"}}','2026-12-25 11:38:39.224905',NULL,NULL,NULL,'8d31687b30e40445');
INSERT INTO "entry" VALUES(2,3,'joined',2,'{"name":"Slip","after":1,"behind":0}','2026-12-25 11:38:39.229871',NULL,NULL,NULL,'70f5f3c30b7dd450');
INSERT INTO "entry" VALUES(2,4,'joined',2,NULL,'2026-12-25 11:38:39.234196',3,NULL,NULL,NULL);
INSERT INTO "entry" VALUES(2,5,'joined',2,'{"name":"Cleo","after":1,"behind":0}','2026-12-25 11:38:39.238525',NULL,NULL,NULL,'099fec927cc87d07');
INSERT INTO "entry" VALUES(2,6,'hand',2,'{"dealer":2,"void":true,"sides":[{},{},{"adjust":5}]}','2026-12-25 11:38:39.239148',NULL,NULL,NULL,NULL);
INSERT INTO "entry" VALUES(2,7,'name',1,'{"name":"Benny","was":"Ben"}','2026-12-25 11:38:39.250676',NULL,NULL,NULL,NULL);
INSERT INTO "entry" VALUES(2,8,'dealer',0,'{"seat":1,"after":2}','2026-12-25 11:38:39.253060',NULL,NULL,NULL,'9ba87956aa38f9fe');
INSERT INTO "entry" VALUES(2,9,'hand',3,'{"dealer":1,"out":1,"together":12,"sides":[{},{},{}]}','2026-12-25 11:38:39.256095',NULL,NULL,NULL,'e42174234a140b6a');
INSERT INTO "entry" VALUES(2,10,'away',2,'{"left":false,"after":3}','2026-12-25 11:38:39.259098',NULL,NULL,NULL,'c6ebd9ad4a99c5e3');
INSERT INTO "entry" VALUES(2,11,'options',0,'{"limit":50}','2026-12-25 11:38:39.261691',NULL,NULL,NULL,'2e0256a7a543701c');
INSERT INTO "entry" VALUES(2,12,'hand',4,'{"dealer":1,"out":0,"sides":[{},{"left":16},{"sat_out":true}]}','2026-12-25 11:38:39.264592',NULL,NULL,NULL,'d62a5fdccb60627d');
INSERT INTO "entry" VALUES(3,1,'deleted',0,'{}','2026-12-25 11:38:39.275540',NULL,NULL,NULL,'9746e26866ae37ac');
INSERT INTO "entry" VALUES(4,1,'hand',1,'{"dealer":0,"out":0,"sides":[{"melds":[["A♠","2♠","3♠"],["6♠","6♣","6♥"],["4♣","4♦","4♥"]],"left":["2♥"]},{"hand":["10♠","10♣","10♦","7♠","8♠","9♠","4♠","5♠","A♥","5♦"]}],"typed":{"sides.0.left":"2♥","sides.1.hand":"10♠ 10♣ 10♦ 7♠ 8♠ 9♠ 4♠ 5♠ A♥ 5♦"}}','2026-12-25 11:38:39.279897',NULL,NULL,NULL,NULL);
INSERT INTO "entry" VALUES(5,1,'hand',1,'{"dealer":0,"sides":[{"melded":["low A","Joker"],"left":5},{"left":["A"]}],"typed":{"sides.0.melded":"low A, joker","sides.1.left":"A"}}','2026-12-25 11:38:39.286851',NULL,NULL,NULL,NULL);
INSERT INTO "entry" VALUES(6,1,'hand',1,'{"dealer":0,"out":0,"sides":[{"mixed":1,"melded":90},{"left":["A"]}],"typed":{"sides.1.left":"A"}}','2026-12-25 11:38:39.292465',NULL,NULL,NULL,NULL);
INSERT INTO "entry" VALUES(7,1,'hand',1,'{"dealer":0,"sides":[{"points":25},{}]}','2026-12-25 11:38:39.297371',NULL,NULL,NULL,NULL);
INSERT INTO "entry" VALUES(8,1,'hand',1,'{"dealer":0,"sides":[{"points":5},{"points":0}]}','2026-12-25 11:38:39.577418',NULL,NULL,NULL,NULL);
INSERT INTO "entry" VALUES(8,2,'ended',0,'{}','2026-12-25 11:38:39.577347',NULL,NULL,NULL,NULL);
CREATE TABLE game (
	id INTEGER NOT NULL,
	club_id INTEGER NOT NULL,
	uid TEXT NOT NULL,
	series TEXT NOT NULL,
	rematch TEXT,
	rules TEXT NOT NULL,
	options JSON NOT NULL,
	lowest_wins BOOLEAN NOT NULL,
	first_dealer INTEGER NOT NULL,
	played_on DATE NOT NULL,
	dated BOOLEAN NOT NULL,
	agreed_at DATETIME,
	agreed_hand INTEGER,
	season_id INTEGER,
	night_id INTEGER,
	round INTEGER,
	table_number INTEGER,
	counts BOOLEAN NOT NULL,
	closed BOOLEAN NOT NULL,
	revision INTEGER NOT NULL,
	changed_at DATETIME NOT NULL,
	hands INTEGER NOT NULL,
	finished BOOLEAN NOT NULL,
	deleted BOOLEAN NOT NULL,
	CONSTRAINT pk_game PRIMARY KEY (id),
	CONSTRAINT fk_game_club_id_club FOREIGN KEY(club_id) REFERENCES club (id) ON DELETE CASCADE,
	CONSTRAINT fk_game_night_id_night FOREIGN KEY(night_id) REFERENCES night (id),
	CONSTRAINT fk_game_season_id_season FOREIGN KEY(season_id) REFERENCES season (id),
	CONSTRAINT uq_game_club_id_uid UNIQUE (club_id, uid)
);
INSERT INTO "game" VALUES(1,1,'2a829ee3ac2c0565','2a829ee3ac2c0565',NULL,'rummy','{"end":"open","limit":500,"going_rummy":"double","decks":1,"cards_each":null,"ace":1,"jokers":0,"joker_value":15,"two_player_deal":"winner","scoring":"collect"}',0,0,'2026-09-01',1,NULL,NULL,1,1,1,1,1,1,2,'2026-12-25 11:38:39.206828',0,1,0);
INSERT INTO "game" VALUES(2,1,'c29a6201d9b39b93','c29a6201d9b39b93','cc62da7ec13dcc84','rummy','{"end":"target","limit":60,"going_rummy":"double","decks":1,"cards_each":null,"ace":1,"jokers":0,"joker_value":15,"two_player_deal":"winner","scoring":"collect"}',0,0,'2026-12-25',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,13,'2026-12-25 11:38:39.264592',3,1,0);
INSERT INTO "game" VALUES(3,1,'cc62da7ec13dcc84','c29a6201d9b39b93',NULL,'rummy','{"end":"target","limit":60,"going_rummy":"double","decks":1,"cards_each":null,"ace":1,"jokers":0,"joker_value":15,"two_player_deal":"winner","scoring":"collect"}',0,2,'2026-12-25',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,1,'2026-12-25 11:38:39.275540',0,0,1);
INSERT INTO "game" VALUES(4,1,'2e2ad3f0a9f89ee1','2e2ad3f0a9f89ee1',NULL,'gin','{"preset":"modern","end":"target","limit":100,"gin_bonus":25,"big_gin_bonus":31,"undercut_bonus":25,"box_bonus":25,"game_bonus":100,"shutout":"hand_points","next_dealer":"alternate","knock":"limit","knock_limit":10}',0,0,'2026-12-25',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,1,'2026-12-25 11:38:39.279897',1,0,0);
INSERT INTO "game" VALUES(5,1,'0cd20ddd998c410e','0cd20ddd998c410e',NULL,'rummy500','{"preset":"standard","end":"target","limit":500,"low_cards":0,"high_cards":10,"low_ace":1,"ace":15,"joker_value":15,"going_out":0,"failed_pickup":0,"decks":1,"jokers_per_deck":2,"cards_each":null}',0,0,'2026-12-25',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,1,'2026-12-25 11:38:39.286851',1,0,0);
INSERT INTO "game" VALUES(6,1,'a135eaba421eb89b','a135eaba421eb89b',NULL,'canasta','{"end":"target","limit":5000,"natural_bonus":500,"mixed_bonus":300,"going_out":100,"concealed_bonus":200,"red_three":100,"all_red_threes":800}',0,0,'2026-12-25',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,1,'2026-12-25 11:38:39.292465',1,0,0);
INSERT INTO "game" VALUES(7,1,'5022d40073683378','5022d40073683378',NULL,'points','{"end":"open","limit":500,"wins":"highest"}',0,0,'2026-12-25',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,1,'2026-12-25 11:38:39.297371',1,0,0);
INSERT INTO "game" VALUES(8,1,'0dbd8a5e9caff824','0dbd8a5e9caff824',NULL,'points','{"end":"open","limit":500,"wins":"highest"}',0,0,'2026-03-25',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,2,'2026-12-25 11:38:39.577347',1,1,0);
CREATE TABLE import_batch (
	id INTEGER NOT NULL,
	club_id INTEGER NOT NULL,
	uid TEXT NOT NULL,
	at DATETIME NOT NULL,
	files JSON NOT NULL,
	newcomers JSON NOT NULL,
	founding_key TEXT,
	CONSTRAINT pk_import_batch PRIMARY KEY (id),
	CONSTRAINT fk_import_batch_club_id_club FOREIGN KEY(club_id) REFERENCES club (id) ON DELETE CASCADE
);
INSERT INTO "import_batch" VALUES(1,1,'ca2c449293d87f23','2026-12-25 11:38:39.575002','[""]','[]',NULL);
CREATE TABLE imported_game (
	import_id INTEGER NOT NULL,
	game_id INTEGER NOT NULL,
	made BOOLEAN NOT NULL,
	first_revision INTEGER NOT NULL,
	last_revision INTEGER NOT NULL,
	CONSTRAINT pk_imported_game PRIMARY KEY (import_id, game_id),
	CONSTRAINT fk_imported_game_game_id_game FOREIGN KEY(game_id) REFERENCES game (id) ON DELETE CASCADE,
	CONSTRAINT fk_imported_game_import_id_import_batch FOREIGN KEY(import_id) REFERENCES import_batch (id) ON DELETE CASCADE
);
INSERT INTO "imported_game" VALUES(1,8,1,1,2);
CREATE TABLE installation (
	id INTEGER NOT NULL,
	secret TEXT NOT NULL,
	CONSTRAINT pk_installation PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES(1,'not-a-secret');
CREATE TABLE link (
	token TEXT NOT NULL,
	club_id INTEGER NOT NULL,
	series TEXT,
	role TEXT NOT NULL,
	CONSTRAINT pk_link PRIMARY KEY (token),
	CONSTRAINT fk_link_club_id_club FOREIGN KEY(club_id) REFERENCES club (id) ON DELETE CASCADE
);
INSERT INTO "link" VALUES('frozen-admin-1',1,NULL,'admin');
INSERT INTO "link" VALUES('frozen-view-1',1,NULL,'view');
INSERT INTO "link" VALUES('frozen-score-2a829ee3ac2c0565',1,'2a829ee3ac2c0565','score');
INSERT INTO "link" VALUES('frozen-view-2a829ee3ac2c0565',1,'2a829ee3ac2c0565','view');
INSERT INTO "link" VALUES('frozen-score-c29a6201d9b39b93',1,'c29a6201d9b39b93','score');
INSERT INTO "link" VALUES('frozen-view-c29a6201d9b39b93',1,'c29a6201d9b39b93','view');
INSERT INTO "link" VALUES('frozen-score-2e2ad3f0a9f89ee1',1,'2e2ad3f0a9f89ee1','score');
INSERT INTO "link" VALUES('frozen-view-2e2ad3f0a9f89ee1',1,'2e2ad3f0a9f89ee1','view');
INSERT INTO "link" VALUES('frozen-score-0cd20ddd998c410e',1,'0cd20ddd998c410e','score');
INSERT INTO "link" VALUES('frozen-view-0cd20ddd998c410e',1,'0cd20ddd998c410e','view');
INSERT INTO "link" VALUES('frozen-score-a135eaba421eb89b',1,'a135eaba421eb89b','score');
INSERT INTO "link" VALUES('frozen-view-a135eaba421eb89b',1,'a135eaba421eb89b','view');
INSERT INTO "link" VALUES('frozen-score-5022d40073683378',1,'5022d40073683378','score');
INSERT INTO "link" VALUES('frozen-view-5022d40073683378',1,'5022d40073683378','view');
INSERT INTO "link" VALUES('frozen-score-0dbd8a5e9caff824',1,'0dbd8a5e9caff824','score');
INSERT INTO "link" VALUES('frozen-view-0dbd8a5e9caff824',1,'0dbd8a5e9caff824','view');
CREATE TABLE night (
	id INTEGER NOT NULL,
	club_id INTEGER NOT NULL,
	season_id INTEGER NOT NULL,
	held_on DATE NOT NULL,
	rounds INTEGER NOT NULL,
	closed BOOLEAN NOT NULL,
	revision INTEGER NOT NULL,
	changed_at DATETIME NOT NULL,
	CONSTRAINT pk_night PRIMARY KEY (id),
	CONSTRAINT fk_night_club_id_club FOREIGN KEY(club_id) REFERENCES club (id) ON DELETE CASCADE,
	CONSTRAINT fk_night_season_id_season FOREIGN KEY(season_id) REFERENCES season (id)
);
INSERT INTO "night" VALUES(1,1,1,'2026-09-01',1,1,0,'2026-12-25 11:38:39.189041');
CREATE TABLE player (
	id INTEGER NOT NULL,
	club_id INTEGER NOT NULL,
	name TEXT NOT NULL,
	"key" TEXT NOT NULL,
	retired BOOLEAN NOT NULL,
	guest BOOLEAN NOT NULL,
	CONSTRAINT pk_player PRIMARY KEY (id),
	CONSTRAINT fk_player_club_id_club FOREIGN KEY(club_id) REFERENCES club (id) ON DELETE CASCADE,
	CONSTRAINT uq_player_club_id_key UNIQUE (club_id, "key")
);
INSERT INTO "player" VALUES(1,1,'Олег','олег',0,1);
INSERT INTO "player" VALUES(2,1,'Åsa','åsa',0,0);
INSERT INTO "player" VALUES(3,1,'Ben','ben',0,0);
INSERT INTO "player" VALUES(4,1,'Cleo','cleo',0,0);
INSERT INTO "player" VALUES(5,1,'Slip','slip',0,0);
INSERT INTO "player" VALUES(6,1,'Benny','benny',0,0);
CREATE TABLE season (
	id INTEGER NOT NULL,
	club_id INTEGER NOT NULL,
	name TEXT NOT NULL,
	rules TEXT NOT NULL,
	options JSON NOT NULL,
	table_size INTEGER NOT NULL,
	ranking JSON NOT NULL,
	CONSTRAINT pk_season PRIMARY KEY (id),
	CONSTRAINT fk_season_club_id_club FOREIGN KEY(club_id) REFERENCES club (id) ON DELETE CASCADE
);
INSERT INTO "season" VALUES(1,1,'Autumn','rummy','{"end":"hands","limit":2}',4,'{"points":"share","places":[],"turning_up":1,"rank_by":"best","nights":3}');
CREATE TABLE seat (
	game_id INTEGER NOT NULL,
	number INTEGER NOT NULL,
	player_id INTEGER NOT NULL,
	side INTEGER NOT NULL,
	total BIGINT NOT NULL,
	place INTEGER NOT NULL,
	tied INTEGER NOT NULL,
	share INTEGER NOT NULL,
	margin DOUBLE NOT NULL,
	hands INTEGER NOT NULL,
	hands_won INTEGER NOT NULL,
	rummies INTEGER NOT NULL,
	left_total BIGINT NOT NULL,
	left_hands INTEGER NOT NULL,
	best_hand BIGINT NOT NULL,
	CONSTRAINT pk_seat PRIMARY KEY (game_id, number),
	CONSTRAINT fk_seat_game_id_game FOREIGN KEY(game_id) REFERENCES game (id) ON DELETE CASCADE,
	CONSTRAINT fk_seat_player_id_player FOREIGN KEY(player_id) REFERENCES player (id)
);
INSERT INTO "seat" VALUES(1,0,2,0,30,1,1,55440,15.0,0,0,0,0,0,0);
INSERT INTO "seat" VALUES(1,1,3,1,10,3,1,0,-15.0,0,0,0,0,0,0);
INSERT INTO "seat" VALUES(1,2,1,2,20,2,1,27720,0.0,0,0,0,0,0,0);
INSERT INTO "seat" VALUES(2,0,2,0,50,1,1,55440,41.5,3,2,1,0,0,34);
INSERT INTO "seat" VALUES(2,1,6,1,12,2,1,27720,-15.5,3,1,0,33,2,12);
INSERT INTO "seat" VALUES(2,2,4,2,5,3,1,0,-26.0,1,0,0,0,0,0);
INSERT INTO "seat" VALUES(3,0,2,0,0,1,3,27720,0.0,0,0,0,0,0,0);
INSERT INTO "seat" VALUES(3,1,4,1,0,1,3,27720,0.0,0,0,0,0,0,0);
INSERT INTO "seat" VALUES(3,2,6,2,0,1,3,27720,0.0,0,0,0,0,0,0);
INSERT INTO "seat" VALUES(4,0,2,0,4,1,1,55440,4.0,1,1,0,0,0,4);
INSERT INTO "seat" VALUES(4,1,3,1,0,2,1,0,-4.0,1,0,0,0,0,0);
INSERT INTO "seat" VALUES(5,0,2,0,11,1,1,55440,26.0,1,1,0,5,1,11);
INSERT INTO "seat" VALUES(5,1,3,1,-15,2,1,0,-26.0,1,0,0,15,1,0);
INSERT INTO "seat" VALUES(6,0,2,0,490,1,1,55440,510.0,1,1,0,0,0,490);
INSERT INTO "seat" VALUES(6,1,3,1,-20,2,1,0,-510.0,1,0,0,20,1,0);
INSERT INTO "seat" VALUES(6,2,4,0,490,1,1,55440,510.0,1,1,0,0,0,490);
INSERT INTO "seat" VALUES(6,3,1,1,-20,2,1,0,-510.0,1,0,0,20,1,0);
INSERT INTO "seat" VALUES(7,0,2,0,25,1,1,55440,25.0,1,1,0,0,0,25);
INSERT INTO "seat" VALUES(7,1,3,1,0,2,1,0,-25.0,1,0,0,0,0,0);
INSERT INTO "seat" VALUES(8,0,2,0,5,1,1,55440,5.0,1,1,0,0,0,5);
INSERT INTO "seat" VALUES(8,1,3,1,0,2,1,0,-5.0,1,0,0,0,0,0);
CREATE INDEX ix_club_creator ON club (creator, created_at);
CREATE INDEX ix_import_batch_club_id ON import_batch (club_id);
CREATE INDEX ix_import_batch_founding_key ON import_batch (founding_key);
CREATE INDEX ix_link_scope ON link (club_id, series);
CREATE INDEX ix_season_club_id ON season (club_id);
CREATE INDEX ix_night_club_id ON night (club_id);
CREATE INDEX ix_night_season_id ON night (season_id);
CREATE INDEX ix_attendance_player_id ON attendance (player_id);
CREATE INDEX ix_game_changed ON game (club_id, changed_at);
CREATE INDEX ix_game_night_id ON game (night_id);
CREATE INDEX ix_game_season_id ON game (season_id);
CREATE INDEX ix_game_series ON game (club_id, series);
CREATE INDEX ix_imported_game_game_id ON imported_game (game_id);
CREATE INDEX ix_seat_player_id ON seat (player_id);
COMMIT;
