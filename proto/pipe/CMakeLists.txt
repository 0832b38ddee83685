furball_part(pipe USES sys pilot PACKAGES libcjson)
