#include "core/pack/questions/rule_answers.h"

namespace hexlens::pack {
namespace {

Result<Rulebooks> booksIn(const PackFolder& folder)
{
    const Result<void> there = folder.mustExist();
    Result<Rulebooks> books = there ? Rulebooks::load(folder) : fail(there.error());
    if (books && books->all().isEmpty())
        return fail(Tr::tr("The pack has no rulebook. \"rules add\" takes PDF, HTML and text."));
    return books;
}

template <typename Line>
Answer answerWith(const QList<Ruling>& rulings, Line lineOf)
{
    QStringList lines;
    QJsonArray rows;
    for (const Ruling& ruling : rulings) {
        lines.append(lineOf(ruling));
        rows.append(ruling.toJson());
    }
    return {lines.join(u'\n'), {{"rules"_L1, rows}}};
}

} // namespace

Result<Answer> searchRules(const PackFolder& folder, const QString& words, int most)
{
    const Result<Rulebooks> books = booksIn(folder);
    TRY(books);
    Answer answer = answerWith(books->search(words, std::clamp(most, 1, 50)), [&](const Ruling& ruling) {
        return (ruling.rule.isErratum ? Tr::tr("[%1] ERRATUM: %2") : u"[%1] %2"_s)
            .arg(ruling.rule.citation(), excerptOf(ruling.rule, words));
    });
    if (answer.text.isEmpty())
        answer.text = Tr::tr("No rule has any of these words.");
    return answer;
}

Result<Answer> showRules(const PackFolder& folder, const QString& reference)
{
    const Result<Rulebooks> books = booksIn(folder);
    TRY(books);
    if (reference.trimmed().isEmpty())
        return answerWith(books->all(), [](const Ruling& ruling) {
            return u"[%1] %2"_s.arg(ruling.rule.citation(), ruling.rule.title());
        });
    const Result<QList<Ruling>> found = books->find(reference);
    TRY(found);
    return answerWith(*found, std::mem_fn(&Ruling::toText));
}

} // namespace hexlens::pack
