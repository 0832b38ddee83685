# A Furball server with no graphics libraries. Build from the top of the repository:
#   docker build -f docker/Dockerfile -t furball .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
RUN apt-get update && apt-get install -y --no-install-recommends \
        gcc libc6-dev cmake ninja-build pkgconf \
        libenet-dev libcjson-dev libcglm-dev libutf8proc-dev \
        libsodium-dev libsqlite3-dev libmicrohttpd-dev libminiupnpc-dev libcurl4-openssl-dev \
        libzstd-dev
WORKDIR /source
COPY . .
RUN cmake --preset server \
    && cmake --build --preset server \
    && cmake --install build/headless --prefix /staged --strip \
    && rm -r /staged/share/man /staged/share/furball/shaders

FROM ${BASE}
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        libenet7 libcjson1 libutf8proc2 libsodium23 libsqlite3-0 libmicrohttpd12 libzstd1 \
        libminiupnpc17 libcurl4 \
    && apt-get clean \
    && rm -rf /var/lib/apt/lists/*

# The id is fixed so that a host can give a bind-mounted folder to it.
RUN groupadd --gid 10001 furball \
    && useradd --uid 10001 --gid furball --no-create-home --no-log-init \
        --home-dir /data --shell /usr/sbin/nologin furball \
    && install -d -m 0700 -o furball -g furball /data
COPY --from=build /staged /usr/local

USER 10001:10001
# Under a read-only root, SQLite has nowhere else for its temporary files.
ENV FURBALL_DATA=/data SQLITE_TMPDIR=/data
VOLUME /data
# The game, and the directory.
EXPOSE 27460/udp 27450/udp

# The main loop itself answers this, asleep or not, and asks for no password.
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
    CMD furball-server status "${FURBALL_BIND:-127.0.0.1}:${FURBALL_PORT:-27460}"
ENTRYPOINT ["furball-server"]
