furball_part(router USES link PACKAGES miniupnpc)
