furball_part(learn USES match sys)

# As for the look-ahead: under sanitizers a test's few seconds of study would take minutes.
set_source_files_properties(descent.c PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all")
