furball_part(world USES combat PACKAGES libutf8proc libsodium)
