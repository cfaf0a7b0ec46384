# Two servers behind nginx, with PostgreSQL and Redis. See docs/hosting.md.
x-environment: &environment
  RECADE_DATABASE: postgres://recade:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to letters and digits}@postgres/recade
  RECADE_REDIS: redis://redis:6379
  RECADE_PUBLIC_URL: ${RECADE_PUBLIC_URL:-http://localhost:4600/}
  RECADE_INVITE: ${RECADE_INVITE:-}
  RECADE_TRUST_PROXY: "true"
  RECADE_METRICS: "true"

x-server: &server
  build: .
  environment: *environment
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started
  restart: unless-stopped
  stop_grace_period: 35s

services:
  first:
    <<: *server
    environment:
      <<: *environment
      RECADE_BACKUPS: /backups
    volumes:
      - backups:/backups

  second: *server

  proxy:
    image: nginx:1.28-alpine
    ports:
      - "4600:4600"
    configs:
      - source: proxy
        target: /etc/nginx/conf.d/default.conf
    depends_on:
      first:
        condition: service_started
        restart: true
      second:
        condition: service_started
        restart: true
    restart: unless-stopped

  postgres:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: recade
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=recade"]
      interval: 5s
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped

  redis:
    image: redis:7-alpine
    restart: unless-stopped

configs:
  proxy:
    content: |
      upstream recade {
          server first:4600;
          server second:4600;
      }
      server {
          listen 4600;
          client_max_body_size 8m;
          location = /metrics { return 404; }
          location / {
              proxy_pass http://recade;
              proxy_http_version 1.1;
              proxy_set_header Upgrade $$http_upgrade;
              proxy_set_header Connection $$http_connection;
              proxy_set_header X-Forwarded-For $$remote_addr;
          }
      }

volumes:
  backups:
  postgres:
