#include "core/vasl/boards/board_shelf.h"

#include "core/base/natural_order.h"

#include <QDir>

namespace hexlens {
namespace {

constexpr auto overlaysFolder = "overlays"_L1;
constexpr auto inModule = "boards/bd"_L1;

QStringList filesStartingWith(const QString& folder, QLatin1StringView prefix)
{
    QStringList names = QDir(folder).entryList({prefix + u'*'}, QDir::Files | QDir::CaseSensitive);
    for (QString& name : names)
        name.remove(0, prefix.size());
    std::ranges::sort(names, naturalOrder());
    return names;
}

QRect cropWithin(const BoardChoice& choice, QSize whole, Diagnostics& diagnostics)
{
    const QRect all({0, 0}, whole);
    const QRect& wanted = choice.crop;
    const QRect crop(wanted.x(), wanted.y(),
                     wanted.width() == BoardChoice::wholeLength ? whole.width() - wanted.x() : wanted.width(),
                     wanted.height() == BoardChoice::wholeLength ? whole.height() - wanted.y()
                                                                 : wanted.height());
    // VASL's own crops overshoot by the rounding of the last hex.
    constexpr int slack = 40;
    if (!crop.isEmpty() && all.intersects(crop) && all.adjusted(0, 0, slack, slack).contains(crop))
        return crop;
    diagnostics.warn(
        Problem::BadData,
        Tr::tr("Board %1 is shown whole: its crop (%2, %3, %4 × %5) lies outside its %6 × %7 pixels.")
            .arg(choice.name, QString::number(crop.x()), QString::number(crop.y()),
                 QString::number(crop.width()), QString::number(crop.height()),
                 QString::number(whole.width()), QString::number(whole.height())));
    return all;
}

void checkRulesAreKnown(const VaslBoard& board, Diagnostics& diagnostics)
{
    const SharedTables& tables = *board.tables;
    for (const QString& rule : board.choice.rules) {
        const bool isKnown = tables.losRules.contains(rule) || tables.picture.knows(rule)
                             || board.archive->rules.knows(rule)
                             || std::ranges::find(board.decals, rule, &Decal::rule) != board.decals.end();
        if (!isKnown)
            diagnostics.warn(Problem::BadData,
                             Tr::tr("Board %1: neither the module nor the board knows the terrain "
                                    "transformation \"%2\", so it does nothing.")
                                 .arg(board.choice.name, rule));
    }
}

} // namespace

BoardShelf::BoardShelf(QString folder, Assets moduleAssets, ImageSizer sizer)
    : m_folder(std::move(folder)), m_assets(std::move(moduleAssets)), m_sizer(std::move(sizer))
{
}

QStringList BoardShelf::boardNames() const
{
    QStringList names =
        m_folder.isEmpty() ? QStringList() : filesStartingWith(m_folder, BoardArchive::filePrefix);
    for (const QString& entry : m_assets.entries()) {
        if (entry.startsWith(inModule))
            names.prepend(entry.sliced(inModule.size()));
    }
    return names;
}

QStringList BoardShelf::overlayNames() const
{
    QStringList names;
    if (m_folder.isEmpty())
        return names;
    for (const QString& file :
         filesStartingWith(QDir(m_folder).filePath(overlaysFolder), OverlayArchive::filePrefix)) {
        if (const Result<OverlayArchive::Pointer> family = familyOf(file))
            names += (*family)->overlayNames();
    }
    return names;
}

std::shared_ptr<const SharedTables> BoardShelf::tables() const
{
    const QMutexLocker lock(&m_mutex);
    if (!m_tables)
        m_tables = std::make_shared<const SharedTables>(SharedTables::read(m_assets));
    return m_tables;
}

Result<Archive::Pointer> BoardShelf::openFile(const QString& subfolder, const QString& file) const
{
    if (m_folder.isEmpty())
        return fail(Tr::tr("There is no \"boards\" folder beside the module, and no other was chosen."));
    const QDir folder(QDir::cleanPath(m_folder + u'/' + subfolder));
    // A name from a save must not lead out of the folder.
    if (file.contains(u'/') || file.contains(u'\\') || !QFileInfo(folder, file).isFile())
        return fail(Tr::tr("There is no file %1 in %2.").arg(file, folder.path()));
    return Archive::open(folder.filePath(file));
}

Result<BoardArchive::Pointer> BoardShelf::board(const QString& name) const
{
    const QMutexLocker lock(&m_mutex);
    if (BoardArchive::Pointer known = m_boards.value(name))
        return known;
    const Result<QByteArray> carried = m_assets.read(inModule + name);
    const Result<Archive::Pointer> zip = carried ? Archive::fromBytes(*carried, inModule + name)
                                                 : openFile({}, BoardArchive::filePrefix + name);
    TRY(zip);
    const Result<BoardArchive::Pointer> opened = BoardArchive::read(*zip, name, m_sizer);
    TRY(opened);
    return *m_boards.insert(name, *opened);
}

Result<OverlayArchive::Pointer> BoardShelf::familyOf(const QString& overlay) const
{
    const QString family = OverlayArchive::familyOf(overlay);
    const QMutexLocker lock(&m_mutex);
    if (OverlayArchive::Pointer known = m_families.value(family))
        return known;
    const Result<Archive::Pointer> zip = openFile(overlaysFolder, OverlayArchive::filePrefix + family);
    TRY(zip);
    return *m_families.insert(family, OverlayArchive::read(*zip));
}

void BoardShelf::placeDecals(VaslBoard& board, Diagnostics& diagnostics) const
{
    const BoardChoice& choice = board.choice;
    if (board.archive->zip)
        board.decals = ruleDecals(board.archive->zip, board.archive->rules, choice.rules);
    const auto decalsOf = [&](const OverlayChoice& overlay) -> Result<QList<Decal>> {
        const Result<OverlayArchive::Pointer> family = familyOf(overlay.name);
        TRY(family);
        return (*family)->place(overlay, board.archive->grid, choice.rules, m_sizer);
    };
    for (const OverlayChoice& overlay : choice.overlays) {
        const Result<QList<Decal>> placed = decalsOf(overlay);
        if (placed)
            board.decals += *placed;
        else
            diagnostics.warn(Problem::MissingBoard,
                             Tr::tr("Board %1 lacks its overlay %2. %3")
                                 .arg(choice.name, overlay.name, placed.error().message));
    }
    board.decals.removeIf([&](const Decal& decal) {
        if (!decal.zip->contains(decal.entry))
            diagnostics.warn(Problem::MissingImage,
                             Tr::tr("Board %1: %2 lacks the image %3 of the rule %4.")
                                 .arg(choice.name, decal.zip->path(), decal.entry, decal.rule));
        return !decal.zip->contains(decal.entry);
    });
}

VaslBoard::Pointer BoardShelf::prepare(const BoardChoice& choice, Diagnostics& diagnostics) const
{
    const Result<BoardArchive::Pointer> found = board(choice.name);
    VaslBoard prepared{choice, tables(), found ? *found : BoardArchive::blank(choice.name)};
    diagnostics.append(prepared.tables->diagnostics);
    diagnostics.append(prepared.archive->diagnostics);
    if (!found && !prepared.archive->isSpacer()) {
        prepared.problem = Tr::tr("Board %1 is left blank. %2").arg(choice.name, found.error().message);
        diagnostics.warn(Problem::MissingBoard, prepared.problem);
    } else if (found && !choice.version.isEmpty() && choice.version != (*found)->version) {
        diagnostics.warn(Problem::VersionMismatch,
                         Tr::tr("The game was saved with version %1 of board %2, and version %3 is loaded.")
                             .arg(choice.version, choice.name, (*found)->version));
    }
    // A missing board may be larger than its blank, so there any crop is believed.
    const QSize reach(choice.crop.x() + choice.crop.width(), choice.crop.y() + choice.crop.height());
    constexpr QSize largestBlank(10'000, 10'000);
    prepared.crop = cropWithin(
        choice, found ? (*found)->size : prepared.archive->size.expandedTo(reach.boundedTo(largestBlank)),
        diagnostics);
    placeDecals(prepared, diagnostics);
    if (found)
        checkRulesAreKnown(prepared, diagnostics);
    return std::make_shared<const VaslBoard>(std::move(prepared));
}

} // namespace hexlens
