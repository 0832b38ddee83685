# The server on the host's own network, where broadcasts reach it and it can use UPnP.
# Choose it with the line COMPOSE_FILE=compose.lan.yaml in .env. See docs/docker.md.
services:
  furball:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: furball
    container_name: furball
    restart: unless-stopped
    network_mode: host
    env_file: .env
    environment:
      FURBALL_HTTP_BIND: 127.0.0.1
      FURBALL_DATA: /data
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

  directory:
    extends:
      file: compose.yaml
      service: directory
    profiles: [directory]

volumes:
  data:
    name: furball_data
