#include "core/gamepack/rules/help_pages.h"

#include "core/archive/archive.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <ranges>

namespace hexlens::pack {
namespace {

bool hasPageSuffix(const QString& entry)
{
    return RuleText::suffixes().contains(QFileInfo(entry).suffix().toLower());
}

QList<HelpPage> pagesForBrowser(const Assets& assets, const Element& help)
{
    const QString home = "help/"_L1 + help.value("title").replace(u' ', u'_');
    QList<HelpPage> pages;
    for (const QString& entry : assets.entries()) {
        if (entry.startsWith(home + u'/') && hasPageSuffix(entry))
            pages.append({entry, assets.read(entry)});
    }
    if (!assets.contains(home))
        return pages;
    const Result<QByteArray> bytes = assets.read(home);
    const Result<Archive::Pointer> zip = bytes ? Archive::fromBytes(*bytes, home) : fail(bytes.error());
    if (!zip)
        return pages << HelpPage{home, fail(zip.error())};
    for (const QString& name : (*zip)->names() | std::views::filter(hasPageSuffix))
        pages.append({home + u'/' + name, (*zip)->read(name)});
    return pages;
}

} // namespace

QList<HelpPage> helpPagesOf(const Module& module)
{
    QList<HelpPage> pages;
    for (const Element* element : module.root().descendants()) {
        const QString entry = element->value(element->is("BrowserPDFFile") ? "pdfFile" : "fileName");
        const bool isPage =
            element->is("HelpFile") || element->is("HtmlChart") || element->is("BrowserPDFFile");
        if (isPage && module.assets().contains(entry))
            pages.append({entry, module.assets().read(entry)});
        if (element->is("BrowserHelpFile"))
            pages += pagesForBrowser(module.assets(), *element);
    }
    // The version numbers of such a list would pass for rules.
    static const QRegularExpression changeList(
        u"change.?(?:list|log)|^changes$|release.?notes|(?:version|revision).?history"_s,
        QRegularExpression::CaseInsensitiveOption);
    QSet<QString> seen;
    QList<HelpPage> kept;
    for (const HelpPage& page : std::as_const(pages)) {
        if (!seen.contains(page.entry) && !QFileInfo(page.entry).completeBaseName().contains(changeList))
            kept.append(page);
        seen.insert(page.entry);
    }
    return kept;
}

Result<RuleText> textOfHelpPage(const QString& entry, const Result<QByteArray>& bytes)
{
    TRY(bytes);
    return RuleText::extract(*bytes, hasPageSuffix(entry) ? entry : entry + ".txt"_L1);
}

} // namespace hexlens::pack
