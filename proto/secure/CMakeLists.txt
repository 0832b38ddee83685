furball_part(secure USES wire sys PACKAGES libsodium)
