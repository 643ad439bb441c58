# PostgreSQL and two instances of the site behind nginx. Settings come from .env at the top of the checkout.
name: breakwater

x-site: &site
  build: ..
  env_file: ../.env
  environment:
    HOST: 0.0.0.0
    PORT: 3000
    DATA_DIR: /data
    AWAY_DIR: /away
    TRUST_PROXY: 1
    DATABASE_URL: postgres://breakwater:${POSTGRES_PASSWORD:?set it in .env}@database/breakwater
    SITE_URL: ${SITE_URL:?set it in .env}
    ADMIN_PASSWORD: ${ADMIN_PASSWORD:?set it in .env}
  volumes:
    - data:/data
    - away:/away
  depends_on:
    database:
      condition: service_healthy
  read_only: true
  tmpfs: /tmp
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 30s
  restart: unless-stopped

services:
  site-1: *site
  site-2: *site

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: breakwater
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image first starts a temporary server that only has a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=breakwater]
      interval: 2s
      retries: 30
    restart: unless-stopped

  nginx:
    image: nginx:stable
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx/breakwater.conf:/etc/nginx/conf.d/default.conf:ro
      - ./compose-upstream.conf:/etc/nginx/conf.d/upstream.conf:ro
      - /etc/letsencrypt:/etc/letsencrypt:ro
      - /var/www/html:/var/www/html:ro
      - away:/var/www/breakwater:ro
    depends_on: [site-1, site-2]
    restart: unless-stopped

volumes:
  away:
  data:
  database:
