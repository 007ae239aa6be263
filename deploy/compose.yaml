# Copy example.env to .env, fill it in, and run `docker compose up --detach --build` here.
name: tabletally

x-tabletally: &tabletally
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  env_file: .env
  environment:
    DATABASE_URL: postgresql://tabletally:${POSTGRES_PASSWORD:?set it in .env}@postgres/tabletally
    CELERY_BROKER_URL: redis://redis:6379/0
    TABLETALLY_PROXIES: &proxy 172.30.57.2
  volumes:
    - home:/var/lib/tabletally
    - backups:/var/lib/tabletally-backups
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

services:
  web:
    <<: *tabletally
    command: tabletally serve --host 0.0.0.0 --processes ${WEB_PROCESSES:-2}
    networks: [front, back]

  worker:
    <<: *tabletally
    command: tabletally worker
    healthcheck:
      disable: true # it has no port; the status page shows its pulse
    networks: [back]

  postgres:
    image: postgres:15
    # By default it logs a failed statement and its row, which may hold a secret move.
    command: postgres -c log_min_error_statement=panic -c log_error_verbosity=terse
    environment:
      POSTGRES_USER: tabletally
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username tabletally
      interval: 5s
      start_period: 1m
    networks: [back]
    restart: unless-stopped

  redis:
    image: redis:7
    command: [redis-server, --save, ""] # a message is only a hint, so none need be kept
    networks: [back]
    restart: unless-stopped

  proxy:
    image: caddy:2
    environment:
      TABLETALLY_HTTPS_URL: ${TABLETALLY_HTTPS_URL:?set it in .env}
      UPSTREAM: web:8000
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      front:
        ipv4_address: *proxy
    restart: unless-stopped

networks:
  back:
  front:
    ipam:
      config:
        - subnet: 172.30.57.0/24
          ip_range: 172.30.57.128/25 # so that nothing else is given the proxy's address

volumes:
  backups:
  certificates:
  home:
  postgres:
