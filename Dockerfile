FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETARCH
ARG VERSION=dev
RUN CGO_ENABLED=0 GOARCH=$TARGETARCH go build -trimpath -ldflags="-s -w -X main.version=$VERSION" -o /out/stagger ./cmd/web \
    && mkdir -m 700 /out/data /out/tmp

FROM scratch
COPY --from=build /out/stagger /stagger
# A new named volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /out/data /data
# SQLite spills large sorts here.
COPY --from=build --chown=65532:65532 /out/tmp /tmp
USER 65532:65532
ENV STAGGER_DATA=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s CMD ["/stagger", "health"]
ENTRYPOINT ["/stagger"]
