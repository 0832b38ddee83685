furball_part(files USES learn record bot school assets)
target_compile_definitions(files PRIVATE _XOPEN_SOURCE=700)
