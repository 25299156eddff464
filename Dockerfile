FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /out/stagger ./cmd/web && mkdir /out/data

FROM scratch
COPY --from=build /out/stagger /stagger
# A new named volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
ENV STAGGER_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/stagger"]
