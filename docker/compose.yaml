# In this folder: docker compose up --build --detach
# Settings come from a file named .env beside this one, or from your shell. See docs/docker.md.
services:
  furball:
    build: &build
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

      FURBALL_DIRECTORY:
      FURBALL_PUBLIC_ADDRESS:
      FURBALL_LISTED:
      FURBALL_UPNP:

      FURBALL_RECORD:
      FURBALL_RECORDINGS:
      FURBALL_RECORDINGS_MB:

      FURBALL_LEARN:
      FURBALL_LEARNED:
      FURBALL_LEARN_AFTER:
      FURBALL_LEARN_PRIORITY:
      FURBALL_TRIAL_FIGHTS:
      FURBALL_EXPERIENCE:

      FURBALL_NAME:
      FURBALL_MOTD:
      FURBALL_PASSWORD:
      FURBALL_ADMINS:
      FURBALL_PER_ADDRESS:
      FURBALL_SPECTATORS:
      FURBALL_THOUGHTS:
      FURBALL_COACH:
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
    logging: &logging
      driver: json-file
      options:
        max-size: 10m
        max-file: "5"

  # docker compose --profile directory up --build --detach directory
  directory:
    profiles: [directory]
    build: *build
    image: furball
    container_name: furball-directory
    command: [directory]
    restart: unless-stopped
    # It must see each sender's own address and port, which Docker's proxy would hide.
    network_mode: host
    environment:
      FURBALL_BIND: ${DIRECTORY_BIND:-}
      FURBALL_PORT: ${DIRECTORY_PORT:-27450}
      FURBALL_PER_ADDRESS: ${DIRECTORY_PER_ADDRESS:-}
      FURBALL_RELAY_KB_PER_S: ${DIRECTORY_RELAY_KB_PER_S:-}
      FURBALL_LOG_FORMAT:
    healthcheck:
      test: [CMD, furball-server, directory, --check]
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: *logging

volumes:
  data:
    name: furball_data
