furball_part(record USES wire assets PACKAGES libzstd)
