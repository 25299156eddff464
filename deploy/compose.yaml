name: stagger

services:
  stagger:
    build: ..
    restart: unless-stopped
    ports:
      - "8080:8080"
    environment:
      # The container cannot see this machine's address on the LAN, which the join links need.
      STAGGER_BASE_URL: ${STAGGER_BASE_URL:-}
      STAGGER_TRUSTED_PROXY: ${STAGGER_TRUSTED_PROXY:-}
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp:mode=1777
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
