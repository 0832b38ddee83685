furball_part(bot USES pilot)

# Sanitizers would undo the vector code that the tests are there to check, and take minutes to
# compile. The files are arithmetic on arrays of fixed size.
set_source_files_properties(appraisal.c foresight.c PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all")
