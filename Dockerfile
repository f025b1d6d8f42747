# docker build -t tierproof .
# docker build -t tierproof --target chromium .    with a browser, for pages that need JavaScript
ARG GO_IMAGE=golang:1.26-bookworm
# The Debian release decides the Postgres major version, and with it the volume's format.
ARG BASE_IMAGE=debian:bookworm-slim

FROM ${GO_IMAGE} AS build
WORKDIR /src
COPY . .
ARG VERSION=devel
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.release=${VERSION}" -o /tierproof ./cmd/tierproof

FROM ${BASE_IMAGE} AS base
RUN export DEBIAN_FRONTEND=noninteractive \
    && apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl postgresql-common tini \
    && echo 'create_main_cluster = false' >> /etc/postgresql-common/createcluster.conf \
    && apt-get install -y --no-install-recommends postgresql \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --create-home tierproof \
    && install -d -m 700 -o tierproof -g tierproof /data
COPY --from=build /tierproof /usr/local/bin/tierproof
ENV TIERPROOF_DATA_DIR=/data TIERPROOF_LISTEN=:8080
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=60s CMD curl -fsS --noproxy '*' "http://127.0.0.1:${TIERPROOF_LISTEN##*:}/healthz"
# tini reaps what Postgres and Chromium orphan.
ENTRYPOINT ["tini", "--", "tierproof"]
CMD ["serve"]

FROM base AS chromium
USER root
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium chromium-sandbox \
    && rm -rf /var/lib/apt/lists/*
USER 10001:10001

# The last stage is what a plain build makes.
FROM base
