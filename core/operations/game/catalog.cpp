#include "core/queries/catalog.h"

#include "core/game/open_options.h"
#include "core/operations/operation.h"
#include "core/operations/text_table.h"
#include "core/render/contact_sheet.h"
#include "core/render/export.h"

namespace hexlens::operations {
namespace {

QString outlineOf(const std::vector<CatalogEntry>& entries, const QString& indent)
{
    QString text;
    for (const CatalogEntry& entry : entries)
        text += indent + printable(entry.name) + u'\n' + outlineOf(entry.children, indent + "  "_L1);
    return text;
}

Result<void> keepOnlySection(Catalog& catalog, const QString& wanted)
{
    QStringList keys;
    for (const CatalogSection& section : catalog.sections)
        keys.append(section.key);
    std::erase_if(catalog.sections, [&](const CatalogSection& section) {
        return section.key.compare(wanted, Qt::CaseInsensitive) != 0;
    });
    if (catalog.sections.empty())
        return fail(
            Tr::tr("There is no section \"%1\". The sections are: %2.").arg(wanted, keys.join(", "_L1)));
    return {};
}

Result<Answer> runCatalog(Call& call)
{
    if (call.has("sheet") && !call.has("output"))
        return call.wrongCall(Tr::tr("--sheet needs -o, with the name of the PNG file to write."));
    const Result<Game> game = call.openQuietly(call.request(call.files()));
    TRY(game);
    call.warn(game->diagnostics);
    if (const Result<qsizetype> step = parseStep(call.step(), game->timeline); !step)
        return call.wrongCall(step.error().message);
    if (game->module->isStandIn())
        return fail(Tr::tr("The catalogue is of the module. Name it with --module."));
    Catalog catalog = Catalog::of(game->module);
    call.warn(catalog.diagnostics);
    if (const Result<void> kept =
            call.has("section") ? keepOnlySection(catalog, call.text("section")) : Result<void>();
        !kept)
        return call.wrongCall(kept.error().message);

    if (call.has("sheet")) {
        call.showTask(Tr::tr("Drawing the pieces"));
        ImageStore images(game->module->assets());
        const Result<QImage> sheet = renderContactSheet(catalog.view, catalog.slotPieces(), images);
        TRY(sheet);
        const Result<QByteArray> png = encodePng(*sheet);
        TRY(png);
        return pngAnswer(*png);
    }
    if (call.has("csv"))
        return csvAnswer(catalog.piecesCsv());
    if (call.wantsJson())
        return Answer{.json = catalog.toJson()};
    Answer answer;
    for (const CatalogSection& section : catalog.sections) {
        if (!section.entries.empty())
            answer.text += section.title + u'\n' + outlineOf(section.entries, u"  "_s);
    }
    return answer;
}

} // namespace

Operation catalogOperation()
{
    return {
        .name = u"catalog"_s,
        .summary = Tr::tr("All that a module holds: pieces, prototypes, maps, dice, charts and more"),
        .parameters = {textParameter("section",
                                     Tr::tr("Only this section, such as palettes, prototypes or maps."),
                                     u"NAME"_s),
                       flagParameter("csv", Tr::tr("The pieces as a table, with a column for each marker.")),
                       flagParameter("sheet", Tr::tr("The pieces as a labelled contact sheet, in PNG."))},
        .run = runCatalog,
        .verb = VerbForm{.example = u"game.vmod --sheet -o pieces.png"_s, .files = u"MODULE"_s}};
}

} // namespace hexlens::operations
