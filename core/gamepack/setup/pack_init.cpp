#include "core/gamepack/setup/pack_init.h"

#include "core/archive/text_file.h"
#include "core/base/language.h"
#include "core/game/new_game.h"
#include "core/gamepack/model/json_text.h"
#include "core/gamepack/rules/help_pages.h"
#include "core/gamepack/rules/rule_text.h"
#include "core/gamepack/setup/counter_sheet.h"
#include "core/gamepack/setup/module_facts.h"
#include "core/gamepack/setup/piece_facts.h"
#include "core/gamepack/setup/sections.h"
#include "core/render/export.h"

#include <QDir>

namespace hexlens::pack {
namespace {

/// Writes the files that come from the module.
class PackBuilder {
public:
    PackBuilder(PackFolder folder, const Catalog& catalog)
        : m_folder(std::move(folder)), m_catalog(&catalog), m_images(catalog.view.module().assets())
    {
    }

    const QStringList& remarks() const { return m_remarks; }

    Result<QJsonArray> writeGroups(const Progress& progress)
    {
        const QList<PieceGroup> groups = groupPieces(*m_catalog);
        QJsonArray rows;
        for (const PieceGroup& group : groups) {
            const Result<QJsonObject> row = writeGroup(group, progress);
            TRY(row);
            rows.append(*row);
        }
        return rows;
    }

    Result<QJsonArray> writeCharts()
    {
        QJsonArray rows;
        for (const Element* chart : module().root().descendants("Chart")) {
            const Picture::Pointer picture = m_images.image(chart->value("fileName"));
            const QImage pixels = picture ? m_images.pixels({picture, picture->size()}) : QImage();
            if (pixels.isNull() || !m_images.problemOf(*picture).isEmpty())
                continue;
            const Result<QString> file =
                writePicture("charts/"_L1 + fileNameFor(chart->value("chartName")), pixels);
            TRY(file);
            rows.append(QJsonObject{{"name"_L1, chart->value("chartName")}, {"file"_L1, *file}});
        }
        return rows;
    }

    Result<QJsonArray> writeRules()
    {
        QJsonArray rows;
        for (const auto& [entry, bytes] : helpPagesOf(module())) {
            const QString name = unusedName("rules/"_L1 + fileNameFor(QFileInfo(entry).completeBaseName()));
            const auto isKept = [&](const QString& suffix) {
                return QFileInfo::exists(m_folder.file(name + u'.' + suffix));
            };
            if (std::ranges::none_of(RuleText::suffixes(), isKept)) {
                const Result<RuleText> book = textOfHelpPage(entry, bytes);
                if (!book) {
                    m_remarks.append(Tr::tr("A help page was left out. %1").arg(book.error().message));
                    continue;
                }
                TRY(m_folder.write(name + ".txt"_L1, book->text.toUtf8()));
            }
            rows.append(QJsonObject{{"name"_L1, name.section(u'/', 1)}, {"entry"_L1, entry}});
        }
        return rows;
    }

private:
    const Module& module() const { return m_catalog->view.module(); }

    Result<QJsonObject> writeGroup(const PieceGroup& group, const Progress& progress)
    {
        QJsonArray sheets;
        QJsonArray pieces;
        for (qsizetype first = 0; first < group.pieces.size(); first += countersOnSheet) {
            const double share =
                static_cast<double>(m_piecesDrawn) / static_cast<double>(m_catalog->pieces.size());
            TRY(progress.report(Tr::tr("Drawing the pieces"), share));
            QList<Handle> handles;
            for (const CatalogPiece* piece : group.pieces.mid(first, countersOnSheet)) {
                handles.append(piece->handle);
                pieces.append(pieceFacts(*m_catalog, *piece));
            }
            const Untranslated forAgents; // who give orders by the names on the sheet
            const Result<QString> file =
                writePicture("sheets/"_L1 + fileNameFor(group.name),
                             counterSheet(m_catalog->view, handles, first + 1, m_images));
            TRY(file);
            sheets.append(*file);
            m_piecesDrawn += handles.size();
        }
        return QJsonObject{{"name"_L1, group.name}, {"sheets"_L1, sheets}, {"pieces"_L1, pieces}};
    }

    QString unusedName(const QString& wanted)
    {
        QString name = wanted;
        for (int number = 2; m_names.contains(name); ++number)
            name = u"%1-%2"_s.arg(wanted, QString::number(number));
        m_names.insert(name);
        return name;
    }

    Result<QString> writePicture(const QString& name, const QImage& image)
    {
        QString file = unusedName(name) + ".png"_L1;
        const Result<QByteArray> png = encodePng(image);
        TRY(png);
        TRY(m_folder.write(file, *png));
        return file;
    }

    PackFolder m_folder;
    const Catalog* m_catalog;
    ImageStore m_images;
    QSet<QString> m_names;
    QStringList m_remarks;
    qsizetype m_piecesDrawn = 0;
};

/// A side gets its pieces if some marker has the side's name as a value.
QJsonArray sidesOf(const Module& module, const PieceVocabulary& vocabulary)
{
    QJsonArray sides;
    QSet<QString> named;
    const QJsonObject markers = markerFacts(vocabulary);
    for (const QString& name : module.sides()) {
        if (name.trimmed().isEmpty() || named.contains(folded(name)))
            continue;
        named.insert(folded(name));
        QJsonObject side{{"name"_L1, name}};
        for (const QString& marker : markers.keys()) {
            if (!side.contains("where"_L1)
                && vocabulary.fixedValues[marker].contains(name, Qt::CaseInsensitive))
                side.insert("where"_L1, QJsonObject{{marker, name}});
        }
        sides.append(side);
    }
    return sides;
}

Result<void> writeModel(const PackFolder& folder, const Module& module, const PieceVocabulary& vocabulary)
{
    QJsonObject fresh = blankPack(module.name());
    QJsonArray phases;
    for (const QString& name : phaseNamesOf(module))
        phases.append(QJsonObject{{"name"_L1, name}});
    fresh.insert("phases"_L1, phases.isEmpty() ? QJsonValue(false) : phases);
    if (const QJsonArray sides = sidesOf(module, vocabulary); !sides.isEmpty())
        fresh.insert("sides"_L1, sides);
    return folder.store(fresh);
}

/// Another game's pack must not get this module's facts.
Result<void> refuseOtherGame(const PackFolder& folder, const Module& module)
{
    const QString game = folder.readJson().value_or(QJsonObject()).value("game"_L1).toString();
    if (!game.isEmpty() && folded(game) != folded(module.name()))
        return fail(Tr::tr("%1 is the pack of \"%2\", not of \"%3\". Choose another folder.")
                        .arg(folder.path(), game, module.name()));
    return {};
}

} // namespace

QString skillText(const QString& game)
{
    // The name goes into the front matter, where a JSON string is a YAML string too.
    const QString title = game.simplified();
    return readTextFile(u":/pack/SKILL.md"_s)
        .value_or(QString())
        .replace("@NAME@"_L1, "play-"_L1 + fileNameFor(title).left(50))
        .replace("@DESCRIPTION@"_L1,
                 compactJson(u"Learn and play %1 through Hexlens, by VASSAL logs."_s.arg(title)))
        .replace("@GAME@"_L1, title);
}

Result<QString> initPack(const PackFolder& folder, const Module::Pointer& module, const Progress& progress)
{
    if (module->isStandIn())
        return fail(Tr::tr("A pack is made from the module, which was not found."));
    TRY(refuseOtherGame(folder, *module));
    const Catalog catalog = Catalog::of(module);
    const PieceVocabulary vocabulary = PieceVocabulary::of(catalog);
    PackBuilder builder(folder, catalog);
    const Result<QJsonArray> groups = builder.writeGroups(progress);
    const Result<QJsonArray> charts = groups ? builder.writeCharts() : groups;
    const Result<QJsonArray> rules = charts ? builder.writeRules() : charts;
    TRY(rules);
    Diagnostics unused;
    QJsonObject facts = moduleFacts(startingPosition(module, unused));
    facts.insert("groups"_L1, *groups);
    facts.insert("charts"_L1, *charts);
    facts.insert("rules"_L1, *rules);
    facts.insert("markers"_L1, markerFacts(vocabulary));
    facts.insert("layers"_L1, sharedLayerFacts(catalog));

    const bool isNew = !folder.exists();
    Result<void> written = folder.write(u"module.json"_s, readableJson(facts).toUtf8());
    if (written && !QFileInfo::exists(folder.skillFile()))
        written = folder.write(u"SKILL.md"_s, skillText(module->name()).toUtf8());
    if (written && isNew)
        written = writeModel(folder, *module, vocabulary);
    TRY(written);
    const QStringList lines{(isNew ? Tr::tr("Made the pack %1.")
                                   : Tr::tr("Brought %1 up to date, and kept what was written there."))
                                .arg(folder.path()),
                            Tr::tr("Pieces: %1. Groups: %2. Charts: %3. Help pages: %4.")
                                .arg(catalog.slotPieces().size())
                                .arg(groups->size())
                                .arg(charts->size())
                                .arg(rules->size())};
    return (lines + builder.remarks() << Tr::tr("\"pack check\" lists what is still to fill.")).join(u'\n');
}

} // namespace hexlens::pack
