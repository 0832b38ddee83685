/* The command that shows what the server has learned, and takes it back. */
#include "common/sys/clock.h"
#include "server/app/request.h"

#define USAGE "Type: experience, experience back VERSION, or experience reset"

static bool ask(Request *request, MemoKind kind, int version)
{
    Dean *dean = request->server->dean;
    if (dean == NULL) {
        return request_refuse(request, "This server has no experience of its own: it has no data "
                                       "folder, gives a lesson, or flies with --experience.");
    }
    request->is_answered_later = dean_ask(dean, kind, version, request->ticket);
    return request->is_answered_later || request_refuse(request, "The disk is too busy just now.");
}

bool admin_experience(Request *request)
{
    const Word deed = word_take(&request->rest);
    const Word operand = word_of_rest(request->rest);
    if (deed.text[0] == '\0') {
        return ask(request, MEMO_HISTORY, VERSION_SHIPPED);
    }
    if (word_is(&deed, "reset") && operand.text[0] == '\0') {
        return ask(request, MEMO_GO_BACK, VERSION_SHIPPED);
    }

    int version = VERSION_SHIPPED;
    const Flag flag = flag_int("version", &version, 1, VERSION_MAX, "");
    if (word_is(&deed, "back") && flag_set(&flag, "the version", operand.text, &(Error){0})) {
        return ask(request, MEMO_GO_BACK, version);
    }
    return request_refuse(request, USAGE);
}

static void tell_version(Request *request, int version)
{
    const bool is_pending = request->server->next_experience != NULL;
    const char *when = is_pending ? "From the next match the" : "The";
    if (version == VERSION_SHIPPED) {
        request_answer(request, "%s bots fly with the shipped experience.", when);
    } else {
        request_answer(request, "%s bots fly with version %d.", when, version);
    }
}

/* Newest first, as chat shows only the beginning. */
static void tell_history(Request *request, const Memo *memo)
{
    request_answer(request, "%s", memo->words.text);
    for (int i = memo->lineage.chapter_count - 1; i >= 0; i--) {
        const Chapter *chapter = &memo->lineage.chapters[i];
        const DateText date = date_text(chapter->date_s);
        const bool is_gone = chapter->kind == CHAPTER_PASSED && !memo->is_kept[i];
        request_answer(request, "%.16sZ  %s%s", date.text, chapter_text(chapter).text,
                       is_gone ? "; no longer kept" : "");
    }
}

void admin_experience_answer(Server *server, const Memo *memo)
{
    Request request = {.server = server, .ticket = memo->ticket};
    if (memo->is_trouble) {
        request_refuse(&request, "%s: %s.",
                       memo->kind == MEMO_HISTORY ? "There is no history" : "Nothing has changed",
                       memo->words.text);
    } else {
        tell_version(&request, memo->version);
    }
    if (!memo->is_trouble && memo->kind == MEMO_HISTORY) {
        tell_history(&request, memo);
    }
    admin_reply(server, memo->ticket, !memo->is_trouble, request.reply);
}
