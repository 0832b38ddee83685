# In this folder: docker compose up --build --detach
# Settings come from a file named .env beside this one, or from your shell. See docs/docker.md.
services:
  furball:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: furball
    container_name: furball
    restart: unless-stopped
    ports:
      - "${FURBALL_BIND:-0.0.0.0}:${FURBALL_PORT:-27460}:${FURBALL_PORT:-27460}/udp"
      # Nothing answers here until FURBALL_HTTP_PORT is set.
      - "127.0.0.1:${FURBALL_HTTP_PORT:-27461}:${FURBALL_HTTP_PORT:-27461}/tcp"
    environment:
      FURBALL_PORT: ${FURBALL_PORT:-27460}
      FURBALL_HTTP_PORT:
      FURBALL_CONFIG:
      FURBALL_LOG_FORMAT:
      FURBALL_QUIET:

      FURBALL_NAME:
      FURBALL_MOTD:
      FURBALL_PASSWORD:
      FURBALL_ADMINS:
      FURBALL_PER_ADDRESS:
      FURBALL_SPECTATORS:
      FURBALL_THOUGHTS:
      FURBALL_VOTES:
      FURBALL_IDLE:
      FURBALL_IDLE_LIMIT:

      FURBALL_MODE:
      FURBALL_MAP:
      FURBALL_WEAPONS:
      FURBALL_FRIENDLY_FIRE:
      FURBALL_SLOTS:
      FURBALL_FILL:
      FURBALL_SKILL:
      FURBALL_SCORE_LIMIT:
      FURBALL_TIME_LIMIT:
      FURBALL_SEED:
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "5"

volumes:
  data:
    name: furball_data
