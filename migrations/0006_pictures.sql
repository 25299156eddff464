-- The pictures that each campaign has. A name is a hash of the picture, so it means the same everywhere.
CREATE TABLE pictures (
    campaign_id  INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    name         TEXT NOT NULL,
    use          TEXT NOT NULL,
    width        INTEGER NOT NULL,
    height       INTEGER NOT NULL,
    bleed        INTEGER NOT NULL,
    unused_since INTEGER NOT NULL DEFAULT 0, -- Unix seconds; 0 while something refers to it
    PRIMARY KEY (campaign_id, name)
) STRICT;
CREATE INDEX pictures_by_name ON pictures (name);

-- Tiles belong to no campaign. They are stored a few at a time, before their picture's row.
CREATE TABLE tiles (
    picture TEXT NOT NULL,
    number  INTEGER NOT NULL,
    data    BLOB NOT NULL,
    PRIMARY KEY (picture, number)
) STRICT;
