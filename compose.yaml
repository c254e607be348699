# A club's own https server: see docs/running.md.
name: scorekeeper

services:
  # It publishes no port, so every request has come through Caddy.
  app:
    build: .
    restart: unless-stopped
    environment:
      SCOREKEEPER_BASE_URL: https://${DOMAIN:?write DOMAIN=scores.example.org in the file .env}
      SCOREKEEPER_NEW_CLUBS: cli
    volumes:
      - data:/data
    logging:
      driver: local # Unlike the default, it rotates.

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: app:8000
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging:
      driver: local

volumes:
  data:
  certificates:
