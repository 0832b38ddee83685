# A Furball server with no graphics libraries. Build from the top of the repository:
#   docker build -f docker/Dockerfile -t furball .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
RUN apt-get update && apt-get install -y --no-install-recommends \
        gcc libc6-dev cmake ninja-build pkgconf \
        libenet-dev libcjson-dev libcglm-dev libutf8proc-dev
WORKDIR /source
COPY . .
RUN cmake --preset server \
    && cmake --build --preset server \
    && cmake --install build/headless --prefix /staged --strip

FROM ${BASE}
RUN apt-get update \
    && apt-get install -y --no-install-recommends libenet7 libcjson1 libutf8proc2 \
    && apt-get clean \
    && rm -rf /var/lib/apt/lists/*

# The id is fixed so that a host can give a bind-mounted folder to it.
RUN groupadd --gid 10001 furball \
    && useradd --uid 10001 --gid furball --no-create-home --shell /usr/sbin/nologin furball \
    && install -d -o furball -g furball /data
COPY --from=build /staged /usr/local

USER 10001:10001
ENV FURBALL_PORT=27460 FURBALL_DATA=/data
VOLUME /data
EXPOSE 27460/udp
HEALTHCHECK --interval=30s --timeout=5s CMD furball-server status "127.0.0.1:$FURBALL_PORT"
ENTRYPOINT ["furball-server"]
