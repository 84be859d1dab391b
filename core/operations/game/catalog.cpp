#include "core/queries/catalog.h"

#include "core/base/json.h"
#include "core/base/near_matches.h"
#include "core/design/names/renaming.h"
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

Result<Answer> answerOfUses(const Module::Pointer& module, const QString& name)
{
    const ModuleSurvey survey(module);
    const QList<WantedName> names = namesCalled(survey, name);
    if (names.isEmpty()) {
        QStringList known;
        for (const NameKind kind :
             {NameKind::Prototype, NameKind::Property, NameKind::Map, NameKind::Deck, NameKind::Zone})
            known += survey.names().definedNames(kind);
        return fail(Tr::tr("The module has nothing called \"%1\".").arg(name) + didYouMean(name, known));
    }
    Answer answer;
    QList<QStringList> table;
    for (const WantedName& wanted : names) {
        const QList<Use> sure = usesOf(survey, wanted);
        const QList<Use> all =
            sure + survey.names().where([&](const Mention& mention) { return wanted.mayBeMeantBy(mention); });
        for (qsizetype i = 0; i < all.size(); ++i) {
            const auto& [element, mention] = all[i];
            std::pair role = mention.role == Mention::Role::Defines
                                 ? std::pair(u"defines"_s, Tr::tr("defined in"))
                                 : std::pair(u"uses"_s, Tr::tr("used in"));
            if (i >= sure.size())
                role = {u"may-use"_s, Tr::tr("perhaps used in")};
            answer.rows.append({{"kind"_L1, kindWord(wanted.kind())},
                                {"role"_L1, role.first},
                                {"component"_L1, survey.tree().addressOf(*element)},
                                {"gpid"_L1, textOrNull(element->value("gpid"))},
                                {"field"_L1, textOrNull(mention.where)}});
            table.append({kindTitle(wanted.kind()), role.second, survey.describe(all[i])});
        }
    }
    answer.text = table.isEmpty() ? Tr::tr("Nothing uses it.") : alignedTable(table);
    return answer;
}

Result<Answer> runCatalog(Call& call)
{
    if (call.has("sheet") && !call.has("output"))
        return call.wrongCall(Tr::tr("--sheet needs -o, with the name of the PNG file to write."));
    if (call.wantsJson() && (call.has("csv") || call.has("sheet")))
        return call.wrongCall(Tr::tr("--json does not go with --csv or --sheet."));
    const Result<Game> game = call.openQuietly(call.request(call.files()));
    TRY(game);
    call.warn(game->diagnostics);
    if (const Result<qsizetype> step = parseStep(call.step(), game->timeline); !step)
        return call.wrongCall(step.error().message);
    if (game->module->isStandIn())
        return fail(Tr::tr("The catalogue is of the module. Name it with --module."));
    if (call.has("uses"))
        return answerOfUses(game->module, call.text("uses"));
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
    return {.name = u"catalog"_s,
            .summary = Tr::tr("All that a module holds: pieces, prototypes, maps, dice, charts and more"),
            .parameters =
                {textParameter("section", Tr::tr("Only this section, such as palettes, prototypes or maps."),
                               u"NAME"_s),
                 textParameter("uses",
                               Tr::tr("Each use of this prototype, image, property, key, map, zone or deck."),
                               u"NAME"_s),
                 flagParameter("csv", Tr::tr("The pieces as a table, with a column for each marker.")),
                 flagParameter("sheet", Tr::tr("The pieces as a labelled contact sheet, in PNG."))},
            .run = runCatalog,
            .verb = VerbForm{.example = u"game.vmod --sheet -o pieces.png"_s, .files = u"MODULE"_s}};
}

} // namespace hexlens::operations
