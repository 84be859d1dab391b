#include "core/gamepack/rules/rule_text.h"

#include "core/archive/text_file.h"
#include "core/gamepack/rules/pdf_pages.h"
#include "core/render/sealed_document.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QTextList>
#include <QTextTable>

namespace hexlens::pack {
namespace {

bool hasLetters(const QString& text)
{
    return std::ranges::any_of(text, [](QChar character) { return character.isLetter(); });
}

QString tidiedPage(QString text)
{
    // PDFium puts U+FFFE or U+0002 where a word was hyphenated.
    static const QRegularExpression strays(uR"([\x{0}-\x{8}\x{b}-\x{1f}\x{ad}\x{fffd}-\x{ffff}])"_s);
    static const QRegularExpression ligature(uR"([\x{fb00}-\x{fb06}])"_s);
    text.remove(strays).replace(u'\t', u' ');
    for (qsizetype at = text.indexOf(ligature); at >= 0; at = text.indexOf(ligature, at))
        text.replace(at, 1, text.sliced(at, 1).normalized(QString::NormalizationForm_KC));
    return text;
}

Result<RuleText> textOfPdf(const QByteArray& bytes)
{
    const Result<QStringList> pages = textOfPages(bytes);
    TRY(pages);
    RuleText book{};
    for (int page = 0; page < pages->size(); ++page) {
        const QString text = tidiedPage(pages->at(page));
        if (!hasLetters(text))
            book.pagesWithoutText.append(page + 1);
        book.text += text + "\n\f"_L1;
    }
    if (!hasLetters(book.text))
        return fail(Tr::tr("this PDF has no text, only pictures, as a scan has. Run it through text "
                           "recognition (OCR) first."));
    return book;
}

QString lineOf(const QTextBlock& block)
{
    QString text =
        block.text().replace(QChar::LineSeparator, u'\n').remove(QChar::ObjectReplacementCharacter);
    if (block.blockFormat().headingLevel() > 0 && !text.trimmed().isEmpty())
        return "\n# "_L1 + text.simplified();
    const QTextList* list = block.textList();
    if (!list)
        return text;
    const bool isNumbered = list->format().style() <= QTextListFormat::ListDecimal;
    return (isNumbered ? u"(%1) "_s.arg(list->itemText(block).chopped(1)) : u"- "_s) + text;
}

Result<RuleText> textOfHtml(const QByteArray& bytes)
{
    QStringDecoder declared = QStringDecoder::decoderForHtml(bytes);
    const QString asDeclared = declared.isValid() ? QString(declared(bytes)) : QString();
    const Result<QString> html = asDeclared.isEmpty() || declared.hasError() ? decodeText(bytes) : asDeclared;
    TRY(html);
    const std::unique_ptr<QTextDocument> document = sealedDocument({});
    document->setHtml(*html);
    RuleText book{};
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        const QTextTable* table = QTextCursor(block).currentTable();
        const QTextTableCell cell = table ? table->cellAt(block.position()) : QTextTableCell();
        const bool goesOnInRow =
            cell.isValid() && cell.column() > 0 && cell.firstPosition() == block.position();
        book.text += (goesOnInRow ? " | "_L1 : "\n"_L1) + lineOf(block);
    }
    book.text = book.text.replace(QChar::Nbsp, u' ').trimmed() + u'\n';
    return book;
}

Result<RuleText> textBySuffix(const QByteArray& bytes, const QString& suffix)
{
    if (!RuleText::suffixes().contains(suffix))
        return fail(
            Tr::tr("a rulebook's name must end in one of: %1.").arg(RuleText::suffixes().join(", "_L1)));
    if (suffix == "pdf"_L1)
        return textOfPdf(bytes);
    if (suffix.startsWith("htm"_L1))
        return textOfHtml(bytes);
    const Result<QString> text = decodeText(bytes);
    TRY(text);
    return RuleText{*text};
}

} // namespace

QStringList RuleText::suffixes()
{
    return {u"pdf"_s, u"html"_s, u"htm"_s, u"txt"_s, u"md"_s};
}

Result<RuleText> RuleText::extract(const QByteArray& bytes, const QString& name)
{
    const Result<RuleText> book = textBySuffix(bytes, QFileInfo(name).suffix().toLower());
    if (book && !hasLetters(book->text))
        return fail(Error{Tr::tr("the file has no text.")}.in(name));
    return book ? book : fail(book.error().in(name));
}

} // namespace hexlens::pack
