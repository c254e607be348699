BEGIN TRANSACTION;
CREATE TABLE agreement (
	game_id INTEGER NOT NULL,
	request TEXT NOT NULL,
	hand_id INTEGER NOT NULL,
	CONSTRAINT pk_agreement PRIMARY KEY (game_id, request),
	CONSTRAINT fk_agreement_game_id_game FOREIGN KEY(game_id) REFERENCES game (id) ON DELETE CASCADE
);
INSERT INTO "agreement" VALUES(9,'468d2e9ef762c7a4',1);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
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
INSERT INTO "attendance" VALUES(1,0,1,NULL,NULL);
INSERT INTO "attendance" VALUES(1,0,2,NULL,NULL);
INSERT INTO "attendance" VALUES(1,0,3,NULL,NULL);
INSERT INTO "attendance" VALUES(1,0,4,NULL,NULL);
INSERT INTO "attendance" VALUES(1,0,5,NULL,NULL);
INSERT INTO "attendance" VALUES(1,1,5,NULL,NULL);
INSERT INTO "attendance" VALUES(1,1,1,1,0);
INSERT INTO "attendance" VALUES(1,1,2,1,1);
INSERT INTO "attendance" VALUES(1,1,3,1,2);
INSERT INTO "attendance" VALUES(1,1,4,1,3);
INSERT INTO "attendance" VALUES(1,2,4,NULL,NULL);
INSERT INTO "attendance" VALUES(1,2,1,1,0);
INSERT INTO "attendance" VALUES(1,2,2,1,1);
INSERT INTO "attendance" VALUES(1,2,3,1,2);
INSERT INTO "attendance" VALUES(1,2,5,1,3);
INSERT INTO "attendance" VALUES(2,0,3,NULL,NULL);
INSERT INTO "attendance" VALUES(2,0,4,NULL,NULL);
INSERT INTO "attendance" VALUES(2,1,4,1,0);
INSERT INTO "attendance" VALUES(2,1,3,1,1);
INSERT INTO "attendance" VALUES(3,0,5,NULL,NULL);
INSERT INTO "attendance" VALUES(3,0,6,NULL,NULL);
INSERT INTO "attendance" VALUES(3,1,6,1,0);
INSERT INTO "attendance" VALUES(3,1,5,1,1);
INSERT INTO "attendance" VALUES(4,0,1,NULL,NULL);
INSERT INTO "attendance" VALUES(4,0,3,NULL,NULL);
INSERT INTO "attendance" VALUES(4,0,4,NULL,NULL);
INSERT INTO "attendance" VALUES(4,0,10,NULL,NULL);
INSERT INTO "attendance" VALUES(4,1,3,1,0);
INSERT INTO "attendance" VALUES(4,1,1,1,1);
INSERT INTO "attendance" VALUES(4,1,4,1,2);
INSERT INTO "attendance" VALUES(4,1,10,1,3);
INSERT INTO "attendance" VALUES(4,2,1,1,0);
INSERT INTO "attendance" VALUES(4,2,3,1,1);
INSERT INTO "attendance" VALUES(4,2,10,1,2);
INSERT INTO "attendance" VALUES(4,2,4,1,3);
INSERT INTO "attendance" VALUES(5,1,28,NULL,NULL);
CREATE TABLE "club" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	name TEXT NOT NULL,
	created_at DATETIME NOT NULL,
	creator TEXT
, time_zone TEXT, hidden_key TEXT, worked_at DATETIME, founding_request TEXT, archive TEXT, round_minutes INTEGER, moved_to INTEGER);
INSERT INTO "club" VALUES(1,'Fredagsklubben','2026-12-31 05:42:56.922376',NULL,'Europe/Stockholm',NULL,NULL,NULL,NULL,40,NULL);
INSERT INTO "club" VALUES(8,'','2026-12-31 05:42:57.599969','07a4ae788af996ff',NULL,NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "club" VALUES(12,'Thursday Rummy','2026-12-31 05:42:57.736263','07a4ae788af996ff',NULL,NULL,NULL,'e94b4b86ffed18cb','fd0f4daee2c255fe82068d649137a77f910e230e1706a5fc70f47f9fc17a8271',NULL,NULL);
INSERT INTO "club" VALUES(13,'','2026-12-31 05:42:57.745960',NULL,NULL,'frozen','2026-12-31 05:42:57.750283',NULL,NULL,NULL,NULL);
CREATE TABLE ending (
	season_id INTEGER NOT NULL,
	final_id INTEGER,
	taken_back BOOLEAN NOT NULL,
	announced JSON NOT NULL,
	champions JSON NOT NULL,
	version TEXT,
	CONSTRAINT pk_ending PRIMARY KEY (season_id),
	CONSTRAINT fk_ending_season_id_season FOREIGN KEY(season_id) REFERENCES season (id) ON DELETE CASCADE,
	CONSTRAINT fk_ending_final_id_game FOREIGN KEY(final_id) REFERENCES game (id) ON DELETE SET NULL
);
INSERT INTO "ending" VALUES(1,3,0,'[1]','[1]',NULL);
INSERT INTO "ending" VALUES(2,NULL,0,'[4]','[4]','c4050f36c5fe8fa3');
INSERT INTO "ending" VALUES(3,6,1,'[]','[]',NULL);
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
	fingerprint TEXT, stamp BIGINT,
	CONSTRAINT pk_entry PRIMARY KEY (game_id, revision),
	CONSTRAINT fk_entry_game_id_game FOREIGN KEY(game_id) REFERENCES game (id) ON DELETE CASCADE,
	CONSTRAINT uq_entry_game_id_key UNIQUE (game_id, "key")
);
INSERT INTO "entry" VALUES(1,1,'result',0,'{"totals":[40,30,20,10]}','2026-12-31 05:42:56.983906',NULL,NULL,NULL,'434ec96085c30f34',2272777459216774965);
INSERT INTO "entry" VALUES(1,2,'ended',0,'{}','2026-12-31 05:42:56.991947',NULL,NULL,NULL,'36d085ea21b44221',9156557333630573253);
INSERT INTO "entry" VALUES(2,1,'hand',1,'{"dealer":3,"out":1,"sides":[{"left":10},{},{"left":10},{"left":10}]}','2026-12-31 05:42:56.999360',NULL,NULL,NULL,'91d3f7a6a90da25f',3434177187265875436);
INSERT INTO "entry" VALUES(2,2,'ended',0,'{}','2026-12-31 05:42:57.001734',NULL,NULL,NULL,'36d085ea21b44221',17009432189650083);
INSERT INTO "entry" VALUES(3,1,'note',0,'{"text":"The final"}','2026-12-31 05:42:57.012280',NULL,NULL,NULL,'7760660c01d64350',7432562852958683843);
INSERT INTO "entry" VALUES(3,2,'result',0,'{"totals":[70,70]}','2026-12-31 05:42:57.024987',NULL,NULL,NULL,'15a010fbb91ed853',8761551629907301655);
INSERT INTO "entry" VALUES(3,3,'winner',0,'{"winner":1,"tied":[0,1],"after":0}','2026-12-31 05:42:57.027175',NULL,NULL,NULL,'3c22e12076e33bb8',2433924195526810181);
INSERT INTO "entry" VALUES(4,1,'result',0,'{"totals":[4,9]}','2026-12-31 05:42:57.052072',NULL,NULL,NULL,'63665d0d05249481',9027026368788316816);
INSERT INTO "entry" VALUES(4,2,'ended',0,'{}','2026-12-31 05:42:57.054165',NULL,NULL,NULL,'36d085ea21b44221',5008546927425609049);
INSERT INTO "entry" VALUES(5,1,'result',0,'{"totals":[60,90],"places":[2,1]}','2026-12-31 05:42:57.138718',NULL,NULL,NULL,'6864f5955debc1cb',3473342923874239324);
INSERT INTO "entry" VALUES(5,2,'ended',0,'{}','2026-12-31 05:42:57.140753',NULL,NULL,NULL,'36d085ea21b44221',8319577755995415956);
INSERT INTO "entry" VALUES(6,1,'note',0,'{"text":"The final"}','2026-12-31 05:42:57.147437',NULL,NULL,NULL,'7760660c01d64350',1679458821893260216);
INSERT INTO "entry" VALUES(6,2,'hand',1,'{"dealer":0,"out":0,"sides":[{},{"left":25}]}','2026-12-31 05:42:57.153523',NULL,'mine',NULL,'bec915b2049ec1c0',8672288264860827891);
INSERT INTO "entry" VALUES(6,3,'ended',0,'{}','2026-12-31 05:42:57.155622',NULL,'mine',NULL,'36d085ea21b44221',8331331470194204619);
INSERT INTO "entry" VALUES(7,1,'result',0,'{"totals":[50,100]}','2026-12-31 05:42:57.190642',NULL,NULL,NULL,'0e87888f4e1c730d',7896026291271925692);
INSERT INTO "entry" VALUES(7,2,'ended',0,'{}','2026-12-31 05:42:57.196219',NULL,NULL,NULL,'36d085ea21b44221',1126209183769233165);
INSERT INTO "entry" VALUES(9,1,'hand',1,'{"dealer":0,"out":0,"note":"=1+1","sides":[{},{"left":["A♠","K♥"]},{"left":["5"]}],"typed":{"sides.1.left":"spader ess, K♥","sides.2.left":"5"}}','2026-12-31 05:42:57.219931',NULL,'mine','first','288d2d988bd9ef9e',42028494688708447);
INSERT INTO "entry" VALUES(9,2,'hand',1,'{"dealer":0,"out":0,"note":"=1+1","going_rummy":true,"sides":[{},{"left":["A♠","K♥"]},{"left":["5"]}],"typed":{"sides.1.left":"spader ess, K♥","sides.2.left":"5"}}','2026-12-31 05:42:57.225773',NULL,'mine',NULL,'6fdbcf1a4aa46405',2439854109670376792);
INSERT INTO "entry" VALUES(9,3,'joined',3,'{"name":"Олег","after":1,"behind":0}','2026-12-31 05:42:57.232030',NULL,'mine',NULL,'a76bdc3815e6d393',8604245087851732452);
INSERT INTO "entry" VALUES(9,4,'hand',2,'{"dealer":3,"void":true,"sides":[{},{},{},{"adjust":5}]}','2026-12-31 05:42:57.232651',NULL,'mine',NULL,NULL,4051796189280696658);
INSERT INTO "entry" VALUES(9,5,'name',3,'{"name":"Åsa","was":"Олег"}','2026-12-31 05:42:57.240183',NULL,'mine',NULL,NULL,5655927072452435394);
INSERT INTO "entry" VALUES(9,6,'seats',0,'{"order":[0,2,1,3],"after":2}','2026-12-31 05:42:57.241771',NULL,'mine',NULL,'b6354be7d2b7a25a',5209706744407355327);
INSERT INTO "entry" VALUES(9,7,'dealer',0,'{"seat":1,"after":2}','2026-12-31 05:42:57.243507',NULL,'mine',NULL,'9ba87956aa38f9fe',1878363259759857288);
INSERT INTO "entry" VALUES(9,8,'hand',3,'{"dealer":1,"out":1,"together":12,"sides":[{},{},{},{}]}','2026-12-31 05:42:57.246829',NULL,'mine',NULL,'e42174234a140b6a',5348782361816482402);
INSERT INTO "entry" VALUES(9,9,'hand',2,NULL,'2026-12-31 05:42:57.249490',NULL,'mine',NULL,'e30f66a50b8ad6fb',5878585174760422664);
INSERT INTO "entry" VALUES(9,10,'hand',2,'{"dealer":3,"void":true,"sides":[{},{},{},{"adjust":5}]}','2026-12-31 05:42:57.252332',9,'mine',NULL,NULL,6939216349744903885);
INSERT INTO "entry" VALUES(9,11,'away',2,'{"left":true,"after":3}','2026-12-31 05:42:57.254592',NULL,'mine',NULL,'6172ab1056c9a648',6285842313967628554);
INSERT INTO "entry" VALUES(9,12,'hand',4,'{"dealer":3,"void":true,"sides":[{},{"adjust":-2},{"sat_out":true},{}]}','2026-12-31 05:42:57.257761',NULL,'mine',NULL,'f1e15ced029741be',1583124776153532345);
INSERT INTO "entry" VALUES(9,13,'options',0,'{"limit":200}','2026-12-31 05:42:57.259948',NULL,'mine',NULL,'2a3bf86b22b24883',2845585272474364411);
INSERT INTO "entry" VALUES(9,14,'note',0,'{"text":"At the cottage"}','2026-12-31 05:42:57.261863',NULL,'mine',NULL,'b146af22ddd669d9',5277359190601544142);
INSERT INTO "entry" VALUES(9,15,'date',0,'{"day":"2026-07-14","was":"2026-12-31"}','2026-12-31 05:42:57.263484',NULL,'mine',NULL,'d64efafd070964b0',550655295378327946);
INSERT INTO "entry" VALUES(9,16,'ended',0,'{}','2026-12-31 05:42:57.265375',NULL,'mine',NULL,'36d085ea21b44221',9198127844885920728);
INSERT INTO "entry" VALUES(10,1,'deleted',0,'{}','2026-12-31 05:42:57.273799',NULL,'mine',NULL,'9746e26866ae37ac',6901054958524027986);
INSERT INTO "entry" VALUES(11,1,'hand',1,'{"dealer":0,"out":0,"sides":[{},{"left":["A","Joker"]}],"typed":{"sides.1.left":"A, joker"}}','2026-12-31 05:42:57.279911',NULL,'mine',NULL,'b77782462d472401',5902074541292456120);
INSERT INTO "entry" VALUES(12,1,'hand',1,'{"dealer":0,"out":0,"sides":[{"melds":[["A♠","2♠","3♠"],["6♠","6♣","6♥"],["4♣","4♦","4♥"]],"left":["2♥"]},{"hand":["10♠","10♣","10♦","7♠","8♠","9♠","4♠","5♠","A♥","5♦"]}],"typed":{"sides.0.left":"2♥","sides.1.hand":"10♠ 10♣ 10♦ 7♠ 8♠ 9♠ 4♠ 5♠ A♥ 5♦"}}','2026-12-31 05:42:57.287361',NULL,'mine',NULL,'34a0d218f949a228',6337331592488172494);
INSERT INTO "entry" VALUES(13,1,'hand',1,'{"dealer":0,"out":0,"sides":[{"melded":["high A","K","Q"]},{"left":["K","4"]}],"typed":{"sides.0.melded":"high ace, K, Q","sides.1.left":"K 4"}}','2026-12-31 05:42:57.294552',NULL,'mine',NULL,'e8b2083d0f36d513',646009486911853906);
INSERT INTO "entry" VALUES(14,1,'hand',1,'{"dealer":0,"out":0,"sides":[{"mixed":1,"melded":90},{"left":["A"]}],"typed":{"sides.1.left":"A"}}','2026-12-31 05:42:57.301285',NULL,'mine',NULL,'9c19ccc83c7dfd4e',5812705217280144146);
INSERT INTO "entry" VALUES(15,1,'hand',1,'{"dealer":0,"out":0,"round":1,"sides":[{"natural":1,"melded":100},{"melded":50,"left":30,"red_threes":1}]}','2026-12-31 05:42:57.307925',NULL,'mine',NULL,'1e60c6392b24e646',2548487504058907625);
INSERT INTO "entry" VALUES(16,1,'hand',1,'{"dealer":0,"out":0,"round":1,"sides":[{},{"left":["3","K"]}],"typed":{"sides.1.left":"3 K"}}','2026-12-31 05:42:57.313909',NULL,'mine',NULL,'142b2650c3208562',3587141744296618880);
INSERT INTO "entry" VALUES(17,1,'hand',1,'{"dealer":0,"out":1,"round":1,"sides":[{"left":["A","5"]},{}],"typed":{"sides.0.left":"A 5"}}','2026-12-31 05:42:57.319983',NULL,'mine',NULL,'cc0ab5fee015aa24',727303275261347667);
INSERT INTO "entry" VALUES(18,1,'hand',1,'{"dealer":0,"out":0,"sides":[{},{"left":35,"made":true},{"left":10}]}','2026-12-31 05:42:57.326070',NULL,'mine',NULL,'99f05e6aa1e5b53f',2644507662233049726);
INSERT INTO "entry" VALUES(19,1,'hand',1,'{"dealer":0,"out":0,"sides":[{},{"left":95},{"drop":true}]}','2026-12-31 05:42:57.332288',NULL,'mine',NULL,'6ad7b52989ffa576',91982058451338510);
INSERT INTO "entry" VALUES(19,2,'hand',2,'{"dealer":1,"out":0,"sides":[{},{"middle_drop":true},{"left":10}]}','2026-12-31 05:42:57.336014',NULL,'mine',NULL,'b5a65e5f7d2a1097',3901842251510214671);
INSERT INTO "entry" VALUES(19,3,'hand',2,'{"dealer":1,"out":0,"sides":[{},{"middle_drop":true,"buys_back":true},{"left":10}]}','2026-12-31 05:42:57.339035',NULL,'mine',NULL,'587586984dd626e5',6343222514304643379);
INSERT INTO "entry" VALUES(20,1,'hand',1,'{"dealer":0,"sides":[{},{"points":-10},{"points":-5}]}','2026-12-31 05:42:57.344971',NULL,'mine',NULL,'9dc27eed6ddc2003',3408950016486859215);
INSERT INTO "entry" VALUES(20,2,'ended',0,'{}','2026-12-31 05:42:57.346912',NULL,'mine',NULL,'36d085ea21b44221',640192154906435888);
INSERT INTO "entry" VALUES(20,3,'counts',0,'{"counts":false}','2026-12-31 05:42:57.348175',NULL,'mine',NULL,NULL,4838207070909029952);
INSERT INTO "entry" VALUES(21,1,'hand',1,'{"dealer":0,"sides":[{"points":25},{"points":0}]}','2026-12-31 05:42:57.400710',NULL,NULL,NULL,NULL,8560606234099088499);
INSERT INTO "entry" VALUES(21,2,'hand',2,'{"dealer":1,"sides":[{},{"points":34}]}','2026-12-31 05:42:57.400710',NULL,NULL,NULL,NULL,5688573830633696405);
INSERT INTO "entry" VALUES(21,3,'hand',3,'{"dealer":0,"sides":[{"points":7},{"points":0}]}','2026-12-31 05:42:57.400710',NULL,NULL,NULL,NULL,7841247097284074452);
INSERT INTO "entry" VALUES(21,4,'ended',0,'{}','2026-12-31 05:42:57.400625',NULL,NULL,NULL,NULL,4389773969520009236);
INSERT INTO "entry" VALUES(22,1,'hand',1,'{"dealer":0,"sides":[{"points":5},{"points":0}]}','2026-12-31 05:42:57.401353',NULL,NULL,NULL,NULL,1332635788191326077);
INSERT INTO "entry" VALUES(22,2,'ended',0,'{}','2026-12-31 05:42:57.401298',NULL,NULL,NULL,NULL,3342749067893388606);
INSERT INTO "entry" VALUES(21,5,'hand',4,'{"dealer":1,"sides":[{"points":0},{"points":3}]}','2026-12-31 05:42:57.479786',NULL,NULL,NULL,NULL,4721131251006314102);
INSERT INTO "entry" VALUES(24,1,'hand',1,'{"dealer":0,"sides":[{"points":13},{"points":7}]}','2026-12-31 05:42:57.542486',NULL,NULL,NULL,NULL,2315870039965551608);
INSERT INTO "entry" VALUES(24,2,'ended',0,'{}','2026-12-31 05:42:57.542404',NULL,NULL,NULL,NULL,7002335863843083514);
INSERT INTO "entry" VALUES(26,1,'hand',1,'{"dealer":0,"void":true,"sides":[{"adjust":30},{"adjust":10},{"adjust":20}]}','2026-12-25 11:38:39.203794',NULL,NULL,NULL,NULL,6992507500378731668);
INSERT INTO "entry" VALUES(26,2,'ended',0,'{}','2026-12-25 11:38:39.206828',NULL,NULL,NULL,NULL,2443094433281407080);
INSERT INTO "entry" VALUES(27,1,'hand',1,'{"dealer":0,"out":0,"note":"=1+1","sides":[{},{"left":["K♥","7♠"]}],"typed":{"sides.1.left":"hjärter kung, spader sju"}}','2026-12-25 11:38:39.221619',NULL,NULL,NULL,NULL,1484605679870239791);
INSERT INTO "entry" VALUES(27,2,'hand',1,'{"dealer":0,"out":0,"going_rummy":true,"sides":[{},{"left":["K♥","7♠"]}],"typed":{"sides.1.left":"K♥ 7♠"}}','2026-12-25 11:38:39.224905',NULL,NULL,NULL,NULL,3806275998068874358);
INSERT INTO "entry" VALUES(27,3,'joined',2,'{"name":"Slip","after":1,"behind":0}','2026-12-25 11:38:39.229871',NULL,NULL,NULL,NULL,6129696425001745607);
INSERT INTO "entry" VALUES(27,4,'joined',2,NULL,'2026-12-25 11:38:39.234196',3,NULL,NULL,NULL,6806980779833523018);
INSERT INTO "entry" VALUES(27,5,'joined',2,'{"name":"Cleo","after":1,"behind":0}','2026-12-25 11:38:39.238525',NULL,NULL,NULL,NULL,5871418883171140668);
INSERT INTO "entry" VALUES(27,6,'hand',2,'{"dealer":2,"void":true,"sides":[{},{},{"adjust":5}]}','2026-12-25 11:38:39.239148',NULL,NULL,NULL,NULL,6196011976212805014);
INSERT INTO "entry" VALUES(27,7,'name',1,'{"name":"Benny","was":"Ben"}','2026-12-25 11:38:39.250676',NULL,NULL,NULL,NULL,3998582013559683883);
INSERT INTO "entry" VALUES(27,8,'dealer',0,'{"seat":1,"after":2}','2026-12-25 11:38:39.253060',NULL,NULL,NULL,NULL,7166808452205104223);
INSERT INTO "entry" VALUES(27,9,'hand',3,'{"dealer":1,"out":1,"together":12,"sides":[{},{},{}]}','2026-12-25 11:38:39.256095',NULL,NULL,NULL,NULL,8244072030724267834);
INSERT INTO "entry" VALUES(27,10,'away',2,'{"left":false,"after":3}','2026-12-25 11:38:39.259098',NULL,NULL,NULL,NULL,3022593897509248215);
INSERT INTO "entry" VALUES(27,11,'options',0,'{"limit":50}','2026-12-25 11:38:39.261691',NULL,NULL,NULL,NULL,6627630969588062229);
INSERT INTO "entry" VALUES(27,12,'hand',4,'{"dealer":1,"out":0,"sides":[{},{"left":16},{"sat_out":true}]}','2026-12-25 11:38:39.264592',NULL,NULL,NULL,NULL,1352107133542078422);
INSERT INTO "entry" VALUES(28,1,'deleted',0,'{}','2026-12-25 11:38:39.275540',NULL,NULL,NULL,NULL,3026788685792975858);
INSERT INTO "entry" VALUES(29,1,'hand',1,'{"dealer":0,"out":0,"sides":[{"melds":[["A♠","2♠","3♠"],["6♠","6♣","6♥"],["4♣","4♦","4♥"]],"left":["2♥"]},{"hand":["10♠","10♣","10♦","7♠","8♠","9♠","4♠","5♠","A♥","5♦"]}],"typed":{"sides.0.left":"2♥","sides.1.hand":"10♠ 10♣ 10♦ 7♠ 8♠ 9♠ 4♠ 5♠ A♥ 5♦"}}','2026-12-25 11:38:39.279897',NULL,NULL,NULL,NULL,4676600852321706424);
INSERT INTO "entry" VALUES(30,1,'hand',1,'{"dealer":0,"sides":[{"melded":["low A","Joker"],"left":5},{"left":["A"]}],"typed":{"sides.0.melded":"low A, joker","sides.1.left":"A"}}','2026-12-25 11:38:39.286851',NULL,NULL,NULL,NULL,1232084508029360824);
INSERT INTO "entry" VALUES(31,1,'hand',1,'{"dealer":0,"out":0,"sides":[{"mixed":1,"melded":90},{"left":["A"]}],"typed":{"sides.1.left":"A"}}','2026-12-25 11:38:39.292465',NULL,NULL,NULL,NULL,4798031086183408269);
INSERT INTO "entry" VALUES(32,1,'hand',1,'{"dealer":0,"sides":[{"points":25},{}]}','2026-12-25 11:38:39.297371',NULL,NULL,NULL,NULL,632136584314661864);
INSERT INTO "entry" VALUES(33,6,'hand',5,'{"dealer":0,"sides":[{"points":100},{"points":0}]}','2026-12-31 05:42:57.748100',NULL,NULL,NULL,NULL,1140825469647364095);
CREATE TABLE fixed_pair (
	season_id INTEGER NOT NULL,
	one_id INTEGER NOT NULL,
	other_id INTEGER NOT NULL,
	CONSTRAINT pk_fixed_pair PRIMARY KEY (season_id, one_id),
	CONSTRAINT fk_fixed_pair_season_id_season FOREIGN KEY(season_id) REFERENCES season (id) ON DELETE CASCADE,
	CONSTRAINT fk_fixed_pair_one_id_player FOREIGN KEY(one_id) REFERENCES player (id) ON DELETE CASCADE,
	CONSTRAINT fk_fixed_pair_other_id_player FOREIGN KEY(other_id) REFERENCES player (id) ON DELETE CASCADE
);
INSERT INTO "fixed_pair" VALUES(4,1,2);
INSERT INTO "fixed_pair" VALUES(4,3,4);
CREATE TABLE former_uid (
	id INTEGER NOT NULL,
	uid TEXT NOT NULL,
	game_id INTEGER NOT NULL,
	CONSTRAINT pk_former_uid PRIMARY KEY (id),
	CONSTRAINT fk_former_uid_game_id_game FOREIGN KEY(game_id) REFERENCES game (id) ON DELETE CASCADE
);
INSERT INTO "former_uid" VALUES(1,'f6785747855f0ea4',24);
CREATE TABLE "game" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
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
	deleted BOOLEAN NOT NULL, stands_in_for INTEGER, variant TEXT DEFAULT '' NOT NULL, variant_key TEXT DEFAULT '' NOT NULL,
	CONSTRAINT fk_game_club_id_club FOREIGN KEY(club_id) REFERENCES club (id) ON DELETE CASCADE,
	CONSTRAINT uq_game_club_id_uid UNIQUE (club_id, uid),
	CONSTRAINT fk_game_night_id_night FOREIGN KEY(night_id) REFERENCES night (id),
	CONSTRAINT fk_game_season_id_season FOREIGN KEY(season_id) REFERENCES season (id)
);
INSERT INTO "game" VALUES(1,1,'round-d99394a9b21cfe7e','night-2026-03-13-1-1','round-7541f1846999c721','rummy','{"preset":"basic","end":"hands","limit":1,"going_rummy":"double","decks":1,"cards_each":null,"jokers":0,"ace":1,"two":null,"low_cards":0,"ten":10,"jack":10,"queen":10,"king":10,"joker_value":15,"two_player_deal":"winner","scoring":"collect"}',0,1,'2026-03-13',1,NULL,NULL,1,1,1,1,1,1,5,'2026-12-31 05:42:56.991947',0,1,0,NULL,'','');
INSERT INTO "game" VALUES(2,1,'round-7541f1846999c721','night-2026-03-13-1-1',NULL,'rummy','{"preset":"basic","end":"hands","limit":1,"going_rummy":"double","decks":1,"cards_each":null,"jokers":0,"ace":1,"two":null,"low_cards":0,"ten":10,"jack":10,"queen":10,"king":10,"joker_value":15,"two_player_deal":"winner","scoring":"collect"}',0,3,'2026-03-13',1,NULL,NULL,1,1,2,1,1,1,4,'2026-12-31 05:42:57.001734',1,1,0,NULL,'','');
INSERT INTO "game" VALUES(3,1,'873f99b0a8370d66','873f99b0a8370d66',NULL,'rummy','{"preset":"basic","end":"hands","limit":1,"going_rummy":"double","decks":1,"cards_each":null,"jokers":0,"ace":1,"two":null,"low_cards":0,"ten":10,"jack":10,"queen":10,"king":10,"joker_value":15,"two_player_deal":"winner","scoring":"collect"}',0,0,'2026-12-31',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,4,'2026-12-31 05:42:57.027175',0,1,0,NULL,'','');
INSERT INTO "game" VALUES(4,1,'round-32b8004ea8e5f370','night-2026-06-12-2-1',NULL,'points','{"name":"Plump","end":"open","limit":500,"wins":"lowest","teams":0,"zero_sum":false}',1,0,'2026-06-12',1,NULL,NULL,2,2,1,1,1,1,3,'2026-12-31 05:42:57.054165',0,1,0,NULL,'Plump','plump');
INSERT INTO "game" VALUES(5,1,'round-eedc8c56700a33d2','night-2026-09-11-3-1',NULL,'phases','{}',1,0,'2026-09-11',1,NULL,NULL,3,3,1,1,1,1,3,'2026-12-31 05:42:57.140753',0,1,0,NULL,'','');
INSERT INTO "game" VALUES(6,1,'587d0525b9297387','587d0525b9297387',NULL,'phases','{}',1,0,'2026-12-31',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,3,'2026-12-31 05:42:57.155622',1,1,0,NULL,'','');
INSERT INTO "game" VALUES(7,1,'round-ea4d102d0041061f','night-2026-12-11-4-1','round-99a67e4384fc5952','canasta','{"end":"hands","limit":2,"natural_bonus":500,"mixed_bonus":300,"going_out":100,"concealed_bonus":200,"red_three":100,"all_red_threes":800}',0,3,'2026-12-11',1,NULL,NULL,4,4,1,1,1,0,4,'2026-12-31 05:42:57.196219',0,1,0,NULL,'','');
INSERT INTO "game" VALUES(8,1,'round-99a67e4384fc5952','night-2026-12-11-4-1',NULL,'canasta','{"end":"hands","limit":2,"natural_bonus":500,"mixed_bonus":300,"going_out":100,"concealed_bonus":200,"red_three":100,"all_red_threes":800}',0,0,'2026-12-11',1,NULL,NULL,4,4,2,1,1,0,1,'2026-12-31 05:42:57.199306',0,0,0,NULL,'','');
INSERT INTO "game" VALUES(9,1,'649d5d626e61da5e','649d5d626e61da5e','b1b354c4379cbed3','rummy','{"preset":"basic","end":"target","limit":100,"going_rummy":"plus10","decks":1,"cards_each":null,"jokers":0,"ace":15,"two":null,"low_cards":0,"ten":10,"jack":10,"queen":10,"king":10,"joker_value":15,"two_player_deal":"winner","scoring":"collect"}',0,0,'2026-07-14',1,'2026-12-31 05:42:57.222131',1,NULL,NULL,NULL,NULL,1,0,19,'2026-12-31 05:42:57.265375',2,1,0,NULL,'','');
INSERT INTO "game" VALUES(10,1,'b1b354c4379cbed3','649d5d626e61da5e',NULL,'rummy','{"preset":"basic","end":"target","limit":200,"going_rummy":"plus10","decks":1,"cards_each":null,"jokers":0,"ace":15,"two":null,"low_cards":0,"ten":10,"jack":10,"queen":10,"king":10,"joker_value":15,"two_player_deal":"winner","scoring":"collect"}',0,1,'2026-12-31',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,2,'2026-12-31 05:42:57.273799',0,0,1,NULL,'','');
INSERT INTO "game" VALUES(11,1,'5ae63a81204c11ff','5ae63a81204c11ff',NULL,'rummy','{"preset":"romme","end":"target","limit":500,"going_rummy":"double","decks":2,"cards_each":13,"jokers":6,"ace":11,"two":null,"low_cards":0,"ten":10,"jack":10,"queen":10,"king":10,"joker_value":20,"two_player_deal":"winner","scoring":"penalty"}',1,0,'2026-12-31',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,2,'2026-12-31 05:42:57.279911',1,0,0,NULL,'romme','romme');
INSERT INTO "game" VALUES(12,1,'b1993f9bd698f6da','b1993f9bd698f6da',NULL,'gin','{"preset":"modern","end":"target","limit":100,"gin_bonus":25,"big_gin_bonus":31,"undercut_bonus":25,"box_bonus":25,"game_bonus":100,"shutout":"hand_points","next_dealer":"alternate","knock":"limit","knock_limit":10}',0,0,'2026-12-31',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,2,'2026-12-31 05:42:57.287361',1,0,0,NULL,'','');
INSERT INTO "game" VALUES(13,1,'e96d3f62511e4c55','e96d3f62511e4c55',NULL,'rummy500','{"preset":"femhundra","end":"target","limit":500,"low_cards":5,"high_cards":10,"low_ace":5,"ace":15,"joker_value":15,"going_out":50,"failed_pickup":50,"decks":1,"jokers_per_deck":2,"cards_each":7}',0,0,'2026-12-31',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,2,'2026-12-31 05:42:57.294552',1,0,0,NULL,'femhundra','femhundra');
INSERT INTO "game" VALUES(14,1,'d3028ad0de3dc57e','d3028ad0de3dc57e',NULL,'canasta','{"end":"target","limit":5000,"natural_bonus":500,"mixed_bonus":300,"going_out":100,"concealed_bonus":200,"red_three":100,"all_red_threes":800}',0,0,'2026-12-31',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,2,'2026-12-31 05:42:57.301285',1,0,0,NULL,'','');
INSERT INTO "game" VALUES(15,1,'321bab455a19c240','321bab455a19c240',NULL,'hand_and_foot','{"end":"hands","limit":4,"teams":2,"natural_bonus":500,"mixed_bonus":300,"wild_bonus":1500,"red_three":-500,"going_out":100}',0,0,'2026-12-31',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,2,'2026-12-31 05:42:57.307925',1,0,0,NULL,'','');
INSERT INTO "game" VALUES(16,1,'4da86d0ee929a6a3','4da86d0ee929a6a3',NULL,'three_thirteen','{"preset":"five_crowns","end":"hands","limit":11,"ace":1,"two":null,"low_cards":0,"ten":10,"jack":11,"queen":12,"king":13,"joker_value":50,"wild_value":20}',1,0,'2026-12-31',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,2,'2026-12-31 05:42:57.313909',1,0,0,NULL,'','');
INSERT INTO "game" VALUES(17,1,'cfd7abf3afd699b4','cfd7abf3afd699b4',NULL,'contract','{"preset":"standard","end":"hands","limit":1,"ace":15,"two":null,"low_cards":0,"ten":10,"jack":10,"queen":10,"king":10,"joker_value":15,"rounds":[{"cards":11,"contract":"2 triss"}]}',1,0,'2026-12-31',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,2,'2026-12-31 05:42:57.319983',1,1,0,NULL,'','');
INSERT INTO "game" VALUES(18,1,'52df60a7b836e2b8','52df60a7b836e2b8',NULL,'phases','{}',1,0,'2026-12-31',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,2,'2026-12-31 05:42:57.326070',1,0,0,NULL,'','');
INSERT INTO "game" VALUES(19,1,'410c09fbdbb6cbcb','410c09fbdbb6cbcb',NULL,'pool','{"preset":"101","limit":101,"drop":20,"middle_drop":40,"cap":80,"buy_back_until":79,"buy_back_extra":1,"buy_backs":null,"ace":10,"two":null,"low_cards":0,"ten":10,"jack":10,"queen":10,"king":10,"joker_value":0}',1,0,'2026-12-31',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,4,'2026-12-31 05:42:57.339035',2,0,0,NULL,'','');
INSERT INTO "game" VALUES(20,1,'28dfeeda47f4e2b1','28dfeeda47f4e2b1',NULL,'points','{"name":"Rummikub","end":"open","limit":500,"wins":"highest","teams":0,"zero_sum":true}',0,0,'2026-12-31',1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,4,'2026-12-31 05:42:57.348175',1,1,0,NULL,'Rummikub','rummikub');
INSERT INTO "game" VALUES(21,1,'9f3daf71ef6279df','9f3daf71ef6279df',NULL,'points','{"name":"Rummy","end":"open","limit":500,"wins":"highest","teams":0,"zero_sum":false}',0,0,'2019-05-01',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,5,'2026-12-31 05:42:57.506491',4,1,0,NULL,'Rummy','rummy');
INSERT INTO "game" VALUES(22,1,'e7162db5bcc821b1','e7162db5bcc821b1',NULL,'points','{"name":"Rummy","end":"open","limit":500,"wins":"highest","teams":0,"zero_sum":false}',0,0,'2026-12-31',0,NULL,NULL,NULL,NULL,NULL,NULL,1,0,2,'2026-12-31 05:42:57.432308',1,1,0,NULL,'Rummy','rummy');
INSERT INTO "game" VALUES(24,1,'574e08e4b0e43f4f','574e08e4b0e43f4f',NULL,'points','{"name":"Whist","end":"open","limit":500,"wins":"highest","teams":2,"zero_sum":false}',0,0,'2020-01-05',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,3,'2026-12-31 05:42:57.563433',1,1,0,NULL,'Whist','whist');
INSERT INTO "game" VALUES(26,12,'2a829ee3ac2c0565','2a829ee3ac2c0565',NULL,'rummy','{"preset":"basic","end":"open","limit":500,"going_rummy":"double","decks":1,"cards_each":null,"jokers":0,"ace":1,"two":null,"low_cards":0,"ten":10,"jack":10,"queen":10,"king":10,"joker_value":15,"two_player_deal":"winner","scoring":"collect"}',0,0,'2026-09-01',1,NULL,NULL,5,5,1,1,1,1,2,'2026-12-25 11:38:39.206828',0,1,0,NULL,'','');
INSERT INTO "game" VALUES(27,12,'c29a6201d9b39b93','c29a6201d9b39b93','cc62da7ec13dcc84','rummy','{"preset":"basic","end":"target","limit":60,"going_rummy":"double","decks":1,"cards_each":null,"jokers":0,"ace":1,"two":null,"low_cards":0,"ten":10,"jack":10,"queen":10,"king":10,"joker_value":15,"two_player_deal":"winner","scoring":"collect"}',0,0,'2026-12-25',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,12,'2026-12-25 11:38:39.264592',3,1,0,NULL,'','');
INSERT INTO "game" VALUES(28,12,'cc62da7ec13dcc84','c29a6201d9b39b93',NULL,'rummy','{"preset":"basic","end":"target","limit":60,"going_rummy":"double","decks":1,"cards_each":null,"jokers":0,"ace":1,"two":null,"low_cards":0,"ten":10,"jack":10,"queen":10,"king":10,"joker_value":15,"two_player_deal":"winner","scoring":"collect"}',0,2,'2026-12-25',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,1,'2026-12-25 11:38:39.275540',0,0,1,NULL,'','');
INSERT INTO "game" VALUES(29,12,'2e2ad3f0a9f89ee1','2e2ad3f0a9f89ee1',NULL,'gin','{"preset":"modern","end":"target","limit":100,"gin_bonus":25,"big_gin_bonus":31,"undercut_bonus":25,"box_bonus":25,"game_bonus":100,"shutout":"hand_points","next_dealer":"alternate","knock":"limit","knock_limit":10}',0,0,'2026-12-25',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,1,'2026-12-25 11:38:39.279897',1,0,0,NULL,'','');
INSERT INTO "game" VALUES(30,12,'0cd20ddd998c410e','0cd20ddd998c410e',NULL,'rummy500','{"preset":"standard","end":"target","limit":500,"low_cards":0,"high_cards":10,"low_ace":1,"ace":15,"joker_value":15,"going_out":0,"failed_pickup":0,"decks":1,"jokers_per_deck":2,"cards_each":null}',0,0,'2026-12-25',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,1,'2026-12-25 11:38:39.286851',1,0,0,NULL,'','');
INSERT INTO "game" VALUES(31,12,'a135eaba421eb89b','a135eaba421eb89b',NULL,'canasta','{"end":"target","limit":5000,"natural_bonus":500,"mixed_bonus":300,"going_out":100,"concealed_bonus":200,"red_three":100,"all_red_threes":800}',0,0,'2026-12-25',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,1,'2026-12-25 11:38:39.292465',1,0,0,NULL,'','');
INSERT INTO "game" VALUES(32,12,'5022d40073683378','5022d40073683378',NULL,'points','{"name":null,"end":"open","limit":500,"wins":"highest","teams":0,"zero_sum":false}',0,0,'2026-12-25',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,1,'2026-12-25 11:38:39.297371',1,0,0,NULL,'','');
INSERT INTO "game" VALUES(33,13,'9f3daf71ef6279df','9f3daf71ef6279df',NULL,'points','{"name":"Rummy","end":"open","limit":500,"wins":"highest","teams":0,"zero_sum":false}',0,0,'2019-05-01',1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,6,'2026-12-31 05:42:57.748100',5,1,0,21,'Rummy','rummy');
CREATE TABLE "import_batch" (
	id INTEGER NOT NULL,
	club_id INTEGER NOT NULL,
	uid TEXT NOT NULL,
	at DATETIME NOT NULL,
	files JSON NOT NULL,
	newcomers JSON NOT NULL,
	CONSTRAINT pk_import_batch PRIMARY KEY (id),
	CONSTRAINT fk_import_batch_club_id_club FOREIGN KEY(club_id) REFERENCES club (id) ON DELETE CASCADE
);
INSERT INTO "import_batch" VALUES(1,1,'84e8d51033f36d18','2026-12-31 05:42:57.432308','["old.csv"]','[]');
INSERT INTO "import_batch" VALUES(2,1,'676dc049931ca769','2026-12-31 05:42:57.502684','["more.csv"]','[]');
INSERT INTO "import_batch" VALUES(3,1,'d617ddc1419c422b','2026-12-31 05:42:57.563433','["whist.xlsx"]','["Märta"]');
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
INSERT INTO "imported_game" VALUES(1,21,1,1,4);
INSERT INTO "imported_game" VALUES(1,22,1,1,2);
INSERT INTO "imported_game" VALUES(2,21,0,5,5);
INSERT INTO "imported_game" VALUES(3,24,1,1,2);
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
INSERT INTO "link" VALUES('frozen-score-card-1',1,'card 1','score');
INSERT INTO "link" VALUES('frozen-score-card-2',1,'card 2','score');
INSERT INTO "link" VALUES('frozen-score-night-2026-03-13-1-1',1,'night-2026-03-13-1-1','score');
INSERT INTO "link" VALUES('frozen-view-night-2026-03-13-1-1',1,'night-2026-03-13-1-1','view');
INSERT INTO "link" VALUES('frozen-score-873f99b0a8370d66',1,'873f99b0a8370d66','score');
INSERT INTO "link" VALUES('frozen-view-873f99b0a8370d66',1,'873f99b0a8370d66','view');
INSERT INTO "link" VALUES('frozen-score-night-2026-06-12-2-1',1,'night-2026-06-12-2-1','score');
INSERT INTO "link" VALUES('frozen-view-night-2026-06-12-2-1',1,'night-2026-06-12-2-1','view');
INSERT INTO "link" VALUES('frozen-score-night-2026-09-11-3-1',1,'night-2026-09-11-3-1','score');
INSERT INTO "link" VALUES('frozen-view-night-2026-09-11-3-1',1,'night-2026-09-11-3-1','view');
INSERT INTO "link" VALUES('frozen-score-587d0525b9297387',1,'587d0525b9297387','score');
INSERT INTO "link" VALUES('frozen-view-587d0525b9297387',1,'587d0525b9297387','view');
INSERT INTO "link" VALUES('frozen-score-night-2026-12-11-4-1',1,'night-2026-12-11-4-1','score');
INSERT INTO "link" VALUES('frozen-view-night-2026-12-11-4-1',1,'night-2026-12-11-4-1','view');
INSERT INTO "link" VALUES('frozen-score-649d5d626e61da5e',1,'649d5d626e61da5e','score');
INSERT INTO "link" VALUES('frozen-view-649d5d626e61da5e',1,'649d5d626e61da5e','view');
INSERT INTO "link" VALUES('frozen-score-5ae63a81204c11ff',1,'5ae63a81204c11ff','score');
INSERT INTO "link" VALUES('frozen-view-5ae63a81204c11ff',1,'5ae63a81204c11ff','view');
INSERT INTO "link" VALUES('frozen-score-b1993f9bd698f6da',1,'b1993f9bd698f6da','score');
INSERT INTO "link" VALUES('frozen-view-b1993f9bd698f6da',1,'b1993f9bd698f6da','view');
INSERT INTO "link" VALUES('frozen-score-e96d3f62511e4c55',1,'e96d3f62511e4c55','score');
INSERT INTO "link" VALUES('frozen-view-e96d3f62511e4c55',1,'e96d3f62511e4c55','view');
INSERT INTO "link" VALUES('frozen-score-d3028ad0de3dc57e',1,'d3028ad0de3dc57e','score');
INSERT INTO "link" VALUES('frozen-view-d3028ad0de3dc57e',1,'d3028ad0de3dc57e','view');
INSERT INTO "link" VALUES('frozen-score-321bab455a19c240',1,'321bab455a19c240','score');
INSERT INTO "link" VALUES('frozen-view-321bab455a19c240',1,'321bab455a19c240','view');
INSERT INTO "link" VALUES('frozen-score-4da86d0ee929a6a3',1,'4da86d0ee929a6a3','score');
INSERT INTO "link" VALUES('frozen-view-4da86d0ee929a6a3',1,'4da86d0ee929a6a3','view');
INSERT INTO "link" VALUES('frozen-score-cfd7abf3afd699b4',1,'cfd7abf3afd699b4','score');
INSERT INTO "link" VALUES('frozen-view-cfd7abf3afd699b4',1,'cfd7abf3afd699b4','view');
INSERT INTO "link" VALUES('frozen-score-52df60a7b836e2b8',1,'52df60a7b836e2b8','score');
INSERT INTO "link" VALUES('frozen-view-52df60a7b836e2b8',1,'52df60a7b836e2b8','view');
INSERT INTO "link" VALUES('frozen-score-410c09fbdbb6cbcb',1,'410c09fbdbb6cbcb','score');
INSERT INTO "link" VALUES('frozen-view-410c09fbdbb6cbcb',1,'410c09fbdbb6cbcb','view');
INSERT INTO "link" VALUES('frozen-score-28dfeeda47f4e2b1',1,'28dfeeda47f4e2b1','score');
INSERT INTO "link" VALUES('frozen-view-28dfeeda47f4e2b1',1,'28dfeeda47f4e2b1','view');
INSERT INTO "link" VALUES('frozen-score-9f3daf71ef6279df',1,'9f3daf71ef6279df','score');
INSERT INTO "link" VALUES('frozen-view-9f3daf71ef6279df',1,'9f3daf71ef6279df','view');
INSERT INTO "link" VALUES('frozen-score-e7162db5bcc821b1',1,'e7162db5bcc821b1','score');
INSERT INTO "link" VALUES('frozen-view-e7162db5bcc821b1',1,'e7162db5bcc821b1','view');
INSERT INTO "link" VALUES('frozen-score-574e08e4b0e43f4f',1,'574e08e4b0e43f4f','score');
INSERT INTO "link" VALUES('frozen-view-574e08e4b0e43f4f',1,'574e08e4b0e43f4f','view');
INSERT INTO "link" VALUES('frozen-score-574e08e4b0e43f4f-2',1,'574e08e4b0e43f4f','score');
INSERT INTO "link" VALUES('frozen-view-574e08e4b0e43f4f-2',1,'574e08e4b0e43f4f','view');
INSERT INTO "link" VALUES('frozen-score-0cd20ddd998c410e',12,'0cd20ddd998c410e','score');
INSERT INTO "link" VALUES('frozen-view-0cd20ddd998c410e',12,'0cd20ddd998c410e','view');
INSERT INTO "link" VALUES('frozen-score-2a829ee3ac2c0565',12,'2a829ee3ac2c0565','score');
INSERT INTO "link" VALUES('frozen-view-2a829ee3ac2c0565',12,'2a829ee3ac2c0565','view');
INSERT INTO "link" VALUES('frozen-score-2e2ad3f0a9f89ee1',12,'2e2ad3f0a9f89ee1','score');
INSERT INTO "link" VALUES('frozen-view-2e2ad3f0a9f89ee1',12,'2e2ad3f0a9f89ee1','view');
INSERT INTO "link" VALUES('frozen-score-5022d40073683378',12,'5022d40073683378','score');
INSERT INTO "link" VALUES('frozen-view-5022d40073683378',12,'5022d40073683378','view');
INSERT INTO "link" VALUES('frozen-score-a135eaba421eb89b',12,'a135eaba421eb89b','score');
INSERT INTO "link" VALUES('frozen-view-a135eaba421eb89b',12,'a135eaba421eb89b','view');
INSERT INTO "link" VALUES('frozen-score-c29a6201d9b39b93',12,'c29a6201d9b39b93','score');
INSERT INTO "link" VALUES('frozen-view-c29a6201d9b39b93',12,'c29a6201d9b39b93','view');
INSERT INTO "link" VALUES('frozen-admin-12',12,NULL,'admin');
INSERT INTO "link" VALUES('frozen-view-12',12,NULL,'view');
CREATE TABLE "night" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	club_id INTEGER NOT NULL,
	season_id INTEGER NOT NULL,
	held_on DATE NOT NULL,
	rounds INTEGER NOT NULL,
	closed BOOLEAN NOT NULL,
	revision INTEGER NOT NULL,
	changed_at DATETIME NOT NULL, resumed_on DATE, clock_ends_at DATETIME,
	CONSTRAINT fk_night_season_id_season FOREIGN KEY(season_id) REFERENCES season (id),
	CONSTRAINT fk_night_club_id_club FOREIGN KEY(club_id) REFERENCES club (id) ON DELETE CASCADE
);
INSERT INTO "night" VALUES(1,1,1,'2026-03-13',2,1,10,'2026-12-31 05:42:57.352238','2026-12-31',NULL);
INSERT INTO "night" VALUES(2,1,2,'2026-06-12',1,1,7,'2026-12-31 05:42:57.055969','2026-12-31',NULL);
INSERT INTO "night" VALUES(3,1,3,'2026-09-11',1,1,7,'2026-12-31 05:42:57.142560','2026-12-31',NULL);
INSERT INTO "night" VALUES(4,1,4,'2026-12-11',2,0,11,'2026-12-31 05:42:57.352238','2026-12-31','2026-12-31 06:22:57.197072');
INSERT INTO "night" VALUES(5,12,5,'2026-09-01',1,1,0,'2026-12-31 05:42:57.722179',NULL,NULL);
CREATE TABLE planned_night (
	club_id INTEGER NOT NULL,
	uid TEXT NOT NULL,
	usual_day DATE NOT NULL,
	day DATE NOT NULL,
	starts TIME NOT NULL,
	place TEXT NOT NULL,
	cancelled BOOLEAN NOT NULL,
	revision INTEGER NOT NULL,
	changed_at DATETIME NOT NULL,
	CONSTRAINT pk_planned_night PRIMARY KEY (club_id, uid),
	CONSTRAINT fk_planned_night_club_id_club FOREIGN KEY(club_id) REFERENCES club (id) ON DELETE CASCADE
);
INSERT INTO "planned_night" VALUES(1,'afa1f417e7ab147d','2027-01-08','2027-01-08','19:00:00.000000','Café Ångström',1,1,'2026-12-31 05:42:57.209311');
INSERT INTO "planned_night" VALUES(1,'dfc41d5463dbe2c3','2027-01-15','2027-01-16','18:30:00.000000','The library',0,1,'2026-12-31 05:42:57.211219');
INSERT INTO "planned_night" VALUES(1,'04637c9086eff630','2027-01-22','2027-01-22','19:00:00.000000','Café Ångström',0,0,'2026-12-31 05:42:57.205146');
CREATE TABLE "player" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	club_id INTEGER NOT NULL,
	name TEXT NOT NULL,
	"key" TEXT NOT NULL,
	retired BOOLEAN NOT NULL,
	guest BOOLEAN NOT NULL,
	CONSTRAINT fk_player_club_id_club FOREIGN KEY(club_id) REFERENCES club (id) ON DELETE CASCADE,
	CONSTRAINT uq_player_club_id_key UNIQUE (club_id, "key")
);
INSERT INTO "player" VALUES(1,1,'Ann','ann',0,0);
INSERT INTO "player" VALUES(2,1,'Ben','ben',0,0);
INSERT INTO "player" VALUES(3,1,'Cia','cia',0,0);
INSERT INTO "player" VALUES(4,1,'Dag','dag',0,0);
INSERT INTO "player" VALUES(5,1,'Eva','eva',0,0);
INSERT INTO "player" VALUES(6,1,'Finn','finn',0,0);
INSERT INTO "player" VALUES(7,1,'Gun','gun',0,0);
INSERT INTO "player" VALUES(8,1,'Hal','hal',1,0);
INSERT INTO "player" VALUES(9,1,'Ida','ida',0,0);
INSERT INTO "player" VALUES(10,1,'Jo','jo',0,1);
INSERT INTO "player" VALUES(11,1,'Åsa','åsa',0,0);
INSERT INTO "player" VALUES(20,1,'Märta','märta',0,0);
INSERT INTO "player" VALUES(25,12,'Олег','олег',0,1);
INSERT INTO "player" VALUES(26,12,'Åsa','åsa',0,0);
INSERT INTO "player" VALUES(27,12,'Ben','ben',0,0);
INSERT INTO "player" VALUES(28,12,'Cleo','cleo',0,0);
INSERT INTO "player" VALUES(29,12,'Slip','slip',0,0);
INSERT INTO "player" VALUES(30,12,'Benny','benny',0,0);
INSERT INTO "player" VALUES(31,13,'Ann','ann',0,0);
INSERT INTO "player" VALUES(32,13,'Ben','ben',0,0);
CREATE TABLE player_merge (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	club_id INTEGER NOT NULL,
	duplicate_id INTEGER NOT NULL,
	kept_id INTEGER NOT NULL,
	duplicate_name TEXT NOT NULL,
	kept_name TEXT NOT NULL,
	changes JSON NOT NULL,
	CONSTRAINT fk_player_merge_club_id_club FOREIGN KEY(club_id) REFERENCES club (id) ON DELETE CASCADE
);
INSERT INTO "player_merge" VALUES(1,1,12,1,'Annie','Ann','{"given":[[20,0]],"taken":[],"attended":[],"pairs":{"seasons":[],"stood_in":[],"was_absent":[],"dropped":[]},"duplicate_flags":{"guest":false,"retired":false},"cleared_flags":[]}');
CREATE TABLE saved_rules (
	uid TEXT NOT NULL,
	club_id INTEGER NOT NULL,
	name TEXT NOT NULL,
	rules TEXT NOT NULL,
	options JSON NOT NULL,
	CONSTRAINT pk_saved_rules PRIMARY KEY (uid),
	CONSTRAINT fk_saved_rules_club_id_club FOREIGN KEY(club_id) REFERENCES club (id) ON DELETE CASCADE
);
INSERT INTO "saved_rules" VALUES('9bd0a3d8682356ed',1,'Mormors regler','rummy','{"end":"target","limit":100,"ace":15,"going_rummy":"plus10"}');
CREATE TABLE schedule (
	club_id INTEGER NOT NULL,
	weekday INTEGER NOT NULL,
	starts TIME NOT NULL,
	place TEXT NOT NULL,
	first DATE NOT NULL,
	last DATE NOT NULL,
	CONSTRAINT pk_schedule PRIMARY KEY (club_id),
	CONSTRAINT fk_schedule_club_id_club FOREIGN KEY(club_id) REFERENCES club (id) ON DELETE CASCADE
);
INSERT INTO "schedule" VALUES(1,4,'19:00:00.000000','Café Ångström','2027-01-08','2027-01-22');
CREATE TABLE "season" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	club_id INTEGER NOT NULL,
	name TEXT NOT NULL,
	rules TEXT NOT NULL,
	options JSON NOT NULL,
	table_size INTEGER NOT NULL,
	ranking JSON NOT NULL, left_over TEXT DEFAULT 'alone' NOT NULL, fixed_pairs BOOLEAN DEFAULT 0 NOT NULL,
	CONSTRAINT fk_season_club_id_club FOREIGN KEY(club_id) REFERENCES club (id) ON DELETE CASCADE
);
INSERT INTO "season" VALUES(1,1,'Spring','rummy','{"end":"hands","limit":1}',4,'{"points":"share","places":[],"turning_up":1,"rank_by":"sum","nights":1}','sit_out',0);
INSERT INTO "season" VALUES(2,1,'Summer','points','{"end":"open","limit":500,"wins":"lowest","name":"Plump"}',2,'{"points":"places","places":[5,2],"turning_up":0,"rank_by":"best","nights":3}','alone',0);
INSERT INTO "season" VALUES(3,1,'Autumn','phases','{}',2,'{"points":"wins","places":[],"turning_up":0,"rank_by":"average","nights":1}','alone',0);
INSERT INTO "season" VALUES(4,1,'Winter','canasta','{"end":"hands","limit":2}',4,'{"points":"share","places":[],"turning_up":0,"rank_by":"sum","nights":1}','alone',1);
INSERT INTO "season" VALUES(5,12,'Autumn','rummy','{"end":"hands","limit":2}',4,'{"points":"share","places":[],"turning_up":1,"rank_by":"best","nights":3}','alone',0);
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
	best_hand BIGINT NOT NULL, placed BOOLEAN DEFAULT 1 NOT NULL,
	CONSTRAINT pk_seat PRIMARY KEY (game_id, number),
	CONSTRAINT fk_seat_game_id_game FOREIGN KEY(game_id) REFERENCES game (id) ON DELETE CASCADE,
	CONSTRAINT fk_seat_player_id_player FOREIGN KEY(player_id) REFERENCES player (id)
);
INSERT INTO "seat" VALUES(1,0,1,0,40,1,1,55440,20.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(1,1,2,1,30,2,1,36960,6.6666666666666678509e+00,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(1,2,3,2,20,3,1,18480,-6.6666666666666678509e+00,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(1,3,4,3,10,4,1,0,-20.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(2,0,1,0,0,2,3,18480,-10.0,1,0,0,10,1,0,1);
INSERT INTO "seat" VALUES(2,1,2,1,30,1,1,55440,30.0,1,1,0,0,0,30,1);
INSERT INTO "seat" VALUES(2,2,3,2,0,2,3,18480,-10.0,1,0,0,10,1,0,1);
INSERT INTO "seat" VALUES(2,3,5,3,0,2,3,18480,-10.0,1,0,0,10,1,0,1);
INSERT INTO "seat" VALUES(3,0,2,0,70,2,1,0,0.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(3,1,1,1,70,1,1,55440,0.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(4,0,4,0,4,1,1,55440,5.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(4,1,3,1,9,2,1,0,-5.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(5,0,6,0,60,2,1,0,30.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(5,1,5,1,90,1,1,55440,-30.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(6,0,5,0,0,1,1,55440,25.0,1,1,0,0,0,0,1);
INSERT INTO "seat" VALUES(6,1,6,1,25,2,1,0,-25.0,1,0,0,25,1,0,1);
INSERT INTO "seat" VALUES(7,0,3,0,50,2,1,0,-50.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(7,1,1,1,100,1,1,55440,50.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(7,2,4,0,50,2,1,0,-50.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(7,3,10,1,100,1,1,55440,50.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(8,0,1,0,0,1,2,27720,0.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(8,1,3,1,0,1,2,27720,0.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(8,2,10,0,0,1,2,27720,0.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(8,3,4,1,0,1,2,27720,0.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(9,0,1,0,40,1,1,55440,35.0,2,1,1,0,0,40,1);
INSERT INTO "seat" VALUES(9,1,2,1,10,2,1,36960,-5.0,2,1,0,25,1,12,1);
INSERT INTO "seat" VALUES(9,2,3,2,0,4,1,0,-1.8333333333333332149e+01,2,0,0,5,1,0,1);
INSERT INTO "seat" VALUES(9,3,11,3,5,3,1,18480,-1.16666666666666678513e+01,1,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(10,0,1,0,0,1,3,27720,0.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(10,1,2,1,0,1,3,27720,0.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(10,2,11,2,0,1,3,27720,0.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(11,0,1,0,0,1,1,55440,31.0,1,1,0,0,0,0,1);
INSERT INTO "seat" VALUES(11,1,2,1,31,2,1,0,-31.0,1,0,0,31,1,0,1);
INSERT INTO "seat" VALUES(12,0,1,0,4,1,1,55440,4.0,1,1,0,0,0,4,1);
INSERT INTO "seat" VALUES(12,1,2,1,0,2,1,0,-4.0,1,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(13,0,1,0,85,1,1,55440,100.0,1,1,0,0,0,85,1);
INSERT INTO "seat" VALUES(13,1,2,1,-15,2,1,0,-100.0,1,0,0,15,1,0,1);
INSERT INTO "seat" VALUES(14,0,1,0,490,1,1,55440,510.0,1,1,0,0,0,490,1);
INSERT INTO "seat" VALUES(14,1,2,1,-20,2,1,0,-510.0,1,0,0,20,1,0,1);
INSERT INTO "seat" VALUES(14,2,3,0,490,1,1,55440,510.0,1,1,0,0,0,490,1);
INSERT INTO "seat" VALUES(14,3,4,1,-20,2,1,0,-510.0,1,0,0,20,1,0,1);
INSERT INTO "seat" VALUES(15,0,1,0,700,1,1,55440,1180.0,1,1,0,0,0,700,1);
INSERT INTO "seat" VALUES(15,1,2,1,-480,2,1,0,-1180.0,1,0,0,30,1,0,1);
INSERT INTO "seat" VALUES(15,2,3,0,700,1,1,55440,1180.0,1,1,0,0,0,700,1);
INSERT INTO "seat" VALUES(15,3,4,1,-480,2,1,0,-1180.0,1,0,0,30,1,0,1);
INSERT INTO "seat" VALUES(16,0,1,0,0,1,1,55440,33.0,1,1,0,0,0,0,1);
INSERT INTO "seat" VALUES(16,1,2,1,33,2,1,0,-33.0,1,0,0,33,1,0,1);
INSERT INTO "seat" VALUES(17,0,1,0,20,2,1,0,-20.0,1,0,0,20,1,0,1);
INSERT INTO "seat" VALUES(17,1,2,1,0,1,1,55440,20.0,1,1,0,0,0,0,1);
INSERT INTO "seat" VALUES(18,0,1,0,0,1,1,55440,22.5,1,1,0,0,0,0,1);
INSERT INTO "seat" VALUES(18,1,2,1,35,2,1,27720,-30.0,1,0,0,35,1,0,1);
INSERT INTO "seat" VALUES(18,2,3,2,10,3,1,0,7.5,1,0,0,10,1,0,1);
INSERT INTO "seat" VALUES(19,0,1,0,0,1,1,55440,30.5,2,2,0,0,0,0,1);
INSERT INTO "seat" VALUES(19,1,2,1,31,3,1,0,-16.0,2,0,0,95,1,0,1);
INSERT INTO "seat" VALUES(19,2,3,2,30,2,1,27720,-14.5,2,0,0,10,1,0,1);
INSERT INTO "seat" VALUES(20,0,1,0,15,1,1,55440,22.5,1,1,0,0,0,15,1);
INSERT INTO "seat" VALUES(20,1,2,1,-10,3,1,0,-15.0,1,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(20,2,3,2,-5,2,1,27720,-7.5,1,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(21,0,1,0,32,2,1,0,-5.0,4,2,0,0,0,25,1);
INSERT INTO "seat" VALUES(21,1,2,1,37,1,1,55440,5.0,4,2,0,0,0,34,1);
INSERT INTO "seat" VALUES(22,0,1,0,5,1,1,55440,5.0,1,1,0,0,0,5,1);
INSERT INTO "seat" VALUES(22,1,2,1,0,2,1,0,-5.0,1,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(24,0,1,0,13,1,1,55440,6.0,1,1,0,0,0,13,1);
INSERT INTO "seat" VALUES(24,1,3,1,7,2,1,0,-6.0,1,0,0,0,0,7,1);
INSERT INTO "seat" VALUES(24,2,2,0,13,1,1,55440,6.0,1,1,0,0,0,13,1);
INSERT INTO "seat" VALUES(24,3,20,1,7,2,1,0,-6.0,1,0,0,0,0,7,1);
INSERT INTO "seat" VALUES(26,0,26,0,30,1,1,55440,15.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(26,1,27,1,10,3,1,0,-15.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(26,2,25,2,20,2,1,27720,0.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(27,0,26,0,50,1,1,55440,41.5,3,2,1,0,0,34,1);
INSERT INTO "seat" VALUES(27,1,30,1,12,2,1,27720,-15.5,3,1,0,33,2,12,1);
INSERT INTO "seat" VALUES(27,2,28,2,5,3,1,0,-26.0,1,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(28,0,26,0,0,1,3,27720,0.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(28,1,28,1,0,1,3,27720,0.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(28,2,30,2,0,1,3,27720,0.0,0,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(29,0,26,0,4,1,1,55440,4.0,1,1,0,0,0,4,1);
INSERT INTO "seat" VALUES(29,1,27,1,0,2,1,0,-4.0,1,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(30,0,26,0,11,1,1,55440,26.0,1,1,0,5,1,11,1);
INSERT INTO "seat" VALUES(30,1,27,1,-15,2,1,0,-26.0,1,0,0,15,1,0,1);
INSERT INTO "seat" VALUES(31,0,26,0,490,1,1,55440,510.0,1,1,0,0,0,490,1);
INSERT INTO "seat" VALUES(31,1,27,1,-20,2,1,0,-510.0,1,0,0,20,1,0,1);
INSERT INTO "seat" VALUES(31,2,28,0,490,1,1,55440,510.0,1,1,0,0,0,490,1);
INSERT INTO "seat" VALUES(31,3,25,1,-20,2,1,0,-510.0,1,0,0,20,1,0,1);
INSERT INTO "seat" VALUES(32,0,26,0,25,1,1,55440,25.0,1,1,0,0,0,25,1);
INSERT INTO "seat" VALUES(32,1,27,1,0,2,1,0,-25.0,1,0,0,0,0,0,1);
INSERT INTO "seat" VALUES(33,0,31,0,132,1,1,55440,95.0,5,3,0,0,0,100,1);
INSERT INTO "seat" VALUES(33,1,32,1,37,2,1,0,-95.0,5,2,0,0,0,34,1);
CREATE TABLE stand_in (
	night_id INTEGER NOT NULL,
	player_id INTEGER NOT NULL,
	absent_id INTEGER NOT NULL,
	CONSTRAINT pk_stand_in PRIMARY KEY (night_id, player_id),
	CONSTRAINT fk_stand_in_night_id_night FOREIGN KEY(night_id) REFERENCES night (id) ON DELETE CASCADE,
	CONSTRAINT fk_stand_in_player_id_player FOREIGN KEY(player_id) REFERENCES player (id) ON DELETE CASCADE,
	CONSTRAINT fk_stand_in_absent_id_player FOREIGN KEY(absent_id) REFERENCES player (id) ON DELETE CASCADE
);
INSERT INTO "stand_in" VALUES(4,10,2);
CREATE INDEX ix_link_scope ON link (club_id, series);
CREATE INDEX ix_attendance_player_id ON attendance (player_id);
CREATE INDEX ix_imported_game_game_id ON imported_game (game_id);
CREATE INDEX ix_seat_player_id ON seat (player_id);
CREATE INDEX ix_club_creator ON club (creator, created_at);
CREATE INDEX ix_season_club_id ON season (club_id);
CREATE INDEX ix_night_club_id ON night (club_id);
CREATE INDEX ix_night_season_id ON night (season_id);
CREATE INDEX ix_game_night_id ON game (night_id);
CREATE INDEX ix_game_season_id ON game (season_id);
CREATE INDEX ix_game_changed ON game (club_id, changed_at);
CREATE INDEX ix_game_series ON game (club_id, series);
CREATE INDEX ix_player_merge_club_id ON player_merge (club_id);
CREATE INDEX ix_club_worked_at ON club (worked_at);
CREATE INDEX ix_club_founding_request ON club (founding_request);
CREATE INDEX ix_club_archive ON club (archive);
CREATE INDEX ix_import_batch_club_id ON import_batch (club_id);
CREATE INDEX ix_fixed_pair_one_id ON fixed_pair (one_id);
CREATE INDEX ix_fixed_pair_other_id ON fixed_pair (other_id);
CREATE INDEX ix_stand_in_player_id ON stand_in (player_id);
CREATE INDEX ix_stand_in_absent_id ON stand_in (absent_id);
CREATE INDEX ix_ending_final_id ON ending (final_id);
CREATE INDEX ix_game_played ON game (club_id, dated, played_on);
CREATE INDEX ix_saved_rules_club_id ON saved_rules (club_id);
CREATE INDEX ix_former_uid_uid ON former_uid (uid);
CREATE INDEX ix_former_uid_game_id ON former_uid (game_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('club',13);
INSERT INTO "sqlite_sequence" VALUES('player',32);
INSERT INTO "sqlite_sequence" VALUES('season',5);
INSERT INTO "sqlite_sequence" VALUES('night',5);
INSERT INTO "sqlite_sequence" VALUES('game',33);
INSERT INTO "sqlite_sequence" VALUES('player_merge',1);
COMMIT;
