#include "core/gamepack/rules/rulebooks.h"

#include "core/archive/files.h"
#include "core/archive/text_file.h"
#include "core/base/natural_order.h"
#include "core/base/near_matches.h"
#include "core/gamepack/rules/rule_text.h"

#include <QDir>
#include <QRegularExpression>

namespace hexlens::pack {
namespace {

Result<QList<Rule>> rulesInFolder(const QString& folder, bool isErrata)
{
    QFileInfoList files = QDir(folder).entryInfoList(QDir::Files);
    std::ranges::sort(files, naturalOrder(), &QFileInfo::completeBaseName);
    QList<Rule> rules;
    for (const QFileInfo& file : std::as_const(files)) {
        if (!RuleText::suffixes().contains(file.suffix().toLower()))
            continue;
        const Result<QByteArray> bytes = readWholeFile(file.filePath());
        TRY(bytes);
        const Result<RuleText> book = RuleText::extract(*bytes, file.filePath());
        TRY(book);
        rules += splitIntoRules(book->text, file.completeBaseName(), isErrata);
    }
    return rules;
}

/// Whether it is that rule or one under it. Many books number the cases of 7.2 as 7.21, 7.22 and so on.
bool liesUnder(const QString& key, const QString& wanted, bool numbersByDigit)
{
    if (key.isEmpty() || !key.startsWith(wanted))
        return false;
    if (key != wanted && wanted.back().isLetter() && key[wanted.size()].isLetter())
        return false; // II is not under I
    return key == wanted || !key[wanted.size()].isDigit() || (numbersByDigit && wanted.contains(u'.'));
}

const Rule& originalOf(const Ruling& ruling)
{
    return ruling.overridden.isEmpty() ? ruling.rule : ruling.overridden.last();
}

QList<Ruling> rulingsAt(const QList<Ruling>& rulings, const QString& reference)
{
    static const QRegularExpression pageForm(uR"(^(?:p|pp|page)\.? ?(\d+)(?:-\d+)?$)"_s);
    static const QRegularExpression numberForm(uR"(^(?:rule |§ ?)?(\S+?)(?:, pp?\. .*)?$)"_s);
    const int page = pageForm.match(reference).captured(1).toInt();
    const QString wanted = ruleKey(numberForm.match(reference).captured(1));
    // 7.10 after 7.9 is a tenth rule, not a case of 7.1.
    const bool numbersByDigit = std::ranges::none_of(
        rulings, [&](const Ruling& ruling) { return ruleKey(ruling.rule.number) == wanted + u'0'; });
    QList<Ruling> found;
    QList<Ruling> titled;
    for (const Ruling& ruling : rulings) {
        const Rule& original = originalOf(ruling);
        if (page > 0 ? original.firstPage <= page && page <= original.lastPage
                     : !wanted.isEmpty() && liesUnder(ruleKey(ruling.rule.number), wanted, numbersByDigit))
            found.append(ruling);
        else if (folded(original.title()) == reference)
            titled.append(ruling);
    }
    return found.isEmpty() ? titled : found;
}

QString pageList(const QList<int>& pages)
{
    QStringList numbers;
    for (const int page : pages)
        numbers.append(QString::number(page));
    return numbers.join(", "_L1);
}

} // namespace

QString Ruling::toText() const
{
    QString text = rule.quoted(rule.text);
    for (const Rule& old : overridden)
        text += u'\n' + Tr::tr("The erratum overrides [%1], which read: %2").arg(old.citation(), old.text);
    return text;
}

QJsonObject Ruling::toJson() const
{
    QJsonArray older;
    for (const Rule& old : overridden)
        older.append(old.toJson());
    QJsonObject json = rule.toJson();
    json.insert("overrides"_L1, older);
    return json;
}

Rulebooks::Rulebooks(const QList<Rule>& rules)
{
    QMultiHash<QString, qsizetype> byNumber;
    for (const Rule& rule : rules) {
        const QString key = ruleKey(rule.number);
        QList<qsizetype> targets =
            rule.isErratum && !key.isEmpty() ? byNumber.values(key) : QList<qsizetype>();
        // Errata whose name begins with a book's are for that book alone.
        const auto isOtherBook = [&](qsizetype i) {
            return !rule.book.startsWith(originalOf(m_all[i]).book);
        };
        if (!std::ranges::all_of(targets, isOtherBook))
            targets.removeIf(isOtherBook);
        for (const qsizetype i : std::as_const(targets)) {
            if (m_all[i].rule.isErratum && m_all[i].rule.book == rule.book)
                m_all[i].rule.text += u'\n' + rule.text;
            else
                m_all[i].overridden.prepend(std::exchange(m_all[i].rule, rule));
        }
        if (targets.isEmpty()) {
            byNumber.insert(key, m_all.size());
            m_all.append({rule});
        }
    }
}

Result<Rulebooks> Rulebooks::load(const PackFolder& folder)
{
    const Result<QList<Rule>> rules = rulesInFolder(folder.file(u"rules"_s), false);
    const Result<QList<Rule>> errata = rules ? rulesInFolder(folder.file(u"rules/errata"_s), true) : rules;
    TRY(errata);
    return Rulebooks(*rules + *errata);
}

Result<QList<Ruling>> Rulebooks::find(const QString& reference) const
{
    const QString wanted = folded(reference);
    if (QList<Ruling> found = rulingsAt(m_all, wanted); !found.isEmpty())
        return found;
    const QString book = wanted.section(u' ', 0, 0).remove(u',');
    QList<Ruling> ofBook = m_all;
    ofBook.removeIf([&](const Ruling& ruling) {
        return folded(ruling.rule.book) != book && folded(originalOf(ruling).book) != book;
    });
    if (QList<Ruling> found = book == wanted ? ofBook : rulingsAt(ofBook, wanted.section(u' ', 1));
        !found.isEmpty())
        return found;
    QStringList numbers;
    for (const Ruling& ruling : m_all)
        numbers.append(ruling.rule.number.isEmpty() ? ruling.rule.title() : ruling.rule.number);
    return fail(Tr::tr("There is no rule \"%1\".").arg(reference.trimmed()) + didYouMean(wanted, numbers));
}

Result<QString> addRulebook(const PackFolder& folder, const NewRulebook& book)
{
    TRY(folder.mustExist());
    const Result<RuleText> text = RuleText::extract(book.content, book.name);
    TRY(text);
    const QString title =
        fileNameFor(book.title.isEmpty() ? QFileInfo(book.name).completeBaseName() : book.title);
    const QString name = (book.isErrata ? "rules/errata/"_L1 : "rules/"_L1) + title + ".txt"_L1;
    const QByteArray content = text->text.toUtf8();
    const QByteArray old = readWholeFile(folder.file(name)).value_or(content);
    if (old != content)
        TRY(folder.write(name + ".bak"_L1, old));
    TRY(folder.write(name, content));

    const auto numbered = std::ranges::count_if(splitIntoRules(text->text, title, book.isErrata),
                                                [](const Rule& rule) { return !rule.number.isEmpty(); });
    QStringList lines{
        Tr::tr("Added \"%1\" as %2. Numbered rules: %3.").arg(title, name, QString::number(numbered))};
    if (old != content)
        lines.append(Tr::tr("The text that it replaces is kept as %1.bak.").arg(name));
    if (book.isErrata && numbered == 0)
        lines.append(Tr::tr(
            "The errata override nothing: begin each correction on a new line with the rule's number."));
    if (const qsizetype pages = text->text.count(u'\f'); !book.isErrata && pages >= 4 && numbered * 2 < pages)
        lines.append(Tr::tr("Warning: that is few for %1 pages, so the book has no rule numbers or its text "
                            "was misread. Cite it by page, and look at the pages with \"picture\".")
                         .arg(pages));
    if (const QString note =
            book.name.endsWith(".pdf"_L1, Qt::CaseInsensitive) ? QString() : noteOnEncoding(book.content);
        !note.isEmpty())
        lines.append(note);
    if (!text->pagesWithoutText.isEmpty())
        lines.append(
            Tr::tr("These pages have no text, and may be scans: %1.").arg(pageList(text->pagesWithoutText)));
    return lines.join(u'\n');
}

} // namespace hexlens::pack
