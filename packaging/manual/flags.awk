# Copies a manual page to the file `page`. A line such as
#   .flags furball-server admin
# becomes the list that this command prints for --help, so the two cannot disagree.
# The command is taken from the folder `programs`.

function roff(text) {
    gsub(/-/, "\\-", text)
    return text
}

function print_entry(line, name, value) {
    sub(/^  /, "", line)
    name = line
    sub(/ .*/, "", name)
    line = substr(line, length(name) + 2)

    # A flag's value follows it after one blank.
    if (name ~ /^--/ && match(line, /^[^ ]+/)) {
        value = " \\fI" roff(substr(line, 1, RLENGTH)) "\\fR"
        line = substr(line, RLENGTH + 1)
    }
    sub(/^ +/, "", line)
    print ".TP\n\\fB" roff(name) "\\fR" value "\n\\&" roff(line) > page
}

function print_flags(words, command, line, count) {
    command = "'" programs "'/" words " --help"
    while ((command | getline line) > 0) {
        if (line ~ /^  (--|[A-Z])/ && line !~ /^  --(help|version) /) {
            print_entry(line)
            count++
        }
    }
    if (close(command) != 0 || count == 0) {
        print FILENAME ": " words " --help lists nothing" > "/dev/stderr"
        exit 1
    }
}

$1 == ".flags" {
    print_flags(substr($0, length(".flags ") + 1))
    next
}

{
    print > page
}
