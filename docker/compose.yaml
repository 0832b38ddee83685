# docker compose -f docker/compose.yaml up --build --detach
name: furball

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: furball
    restart: unless-stopped
    ports:
      - "${FURBALL_PORT:-27460}:${FURBALL_PORT:-27460}/udp"
    # Any flag of furball-server can stand here. One with no value comes from your shell, if set.
    environment:
      FURBALL_PORT: ${FURBALL_PORT:-27460}
      FURBALL_NAME:
      FURBALL_MODE:
      FURBALL_SLOTS:
      FURBALL_FILL:
      FURBALL_PER_ADDRESS:
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
