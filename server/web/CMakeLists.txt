furball_part(web USES host link store PACKAGES libmicrohttpd)
target_compile_definitions(web PRIVATE _XOPEN_SOURCE=700)
