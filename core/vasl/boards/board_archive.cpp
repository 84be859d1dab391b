#include "core/vasl/boards/board_archive.h"

#include "core/base/java.h"
#include "core/base/limits.h"

#include <QRegularExpression>

namespace hexlens {
namespace {

constexpr double smallestHex = 8;
constexpr double largestHex = 2000;

void readLegacyData(BoardArchive& board)
{
    DisplayGrid& grid = board.grid;
    for (const auto& [key, text] : dataLinesOf(*board.zip)) {
        const double number = java::parseDouble(text).value_or(limits::coordinate);
        if (key == "version"_L1)
            board.version = text;
        else if (key == "alternate"_L1)
            grid.hasAlternateGrain = text.compare("false"_L1, Qt::CaseInsensitive) != 0;
        if (std::isnan(number) || std::abs(number) >= limits::coordinate)
            continue;
        if (key == "dx"_L1)
            grid.pitch = number;
        else if (key == "dy"_L1)
            grid.height = number;
        else if (key == "x0"_L1)
            grid.firstCentre.setX(number);
        else if (key == "y0"_L1)
            grid.firstCentre.setY(number);
        else if (key == "snapscale"_L1)
            grid.snapScale = java::truncate(number);
    }
}

void readHexsideMarks(BoardArchive& board, const Element& tag)
{
    using Kind = HexsideMark::Kind;
    static const QHash<QString, Kind> kinds{{u"slope"_s, Kind::Slope},
                                            {u"rrembankment"_s, Kind::Embankment},
                                            {u"partialorchard"_s, Kind::PartialOrchard}};
    const auto kind = kinds.constFind(tag.className);
    const std::optional<HexLabel> hex = HexLabel::parse(tag.value("hex"));
    if (kind == kinds.cend() || !hex)
        return;
    for (const QChar digit : tag.value("hexsides")) {
        if (digit >= u'0' && digit <= u'5')
            board.hexsideMarks.append({*kind, *hex, digit.digitValue()});
    }
}

void readBoardMetadata(BoardArchive& board, const Element& root)
{
    const DisplayGrid usual;
    board.hasMetadata = true;
    board.pictureEntry = root.value("boardImageFileName");
    board.version = root.value("version");
    board.hexPrefix = root.value("name").isEmpty() ? board.name : root.value("name");
    board.columns = numberIn(root, "width").value_or(0);
    board.rows = numberIn(root, "height").value_or(0);
    board.grid = {{realIn(root, "A1CenterX").value_or(usual.firstCentre.x()),
                   realIn(root, "A1CenterY").value_or(usual.firstCentre.y())},
                  realIn(root, "hexWidth").value_or(usual.pitch),
                  realIn(root, "hexHeight").value_or(usual.height),
                  flagIn(root, "altHexGrain"),
                  numberIn(root, "snapScale").value_or(0)};
    board.rules = PictureRules::read(root);
    for (const Element* tag : root.descendants())
        readHexsideMarks(board, *tag);
}

bool isBoardPicture(const QString& entry)
{
    static const QRegularExpression pattern(uR"(^bd[^_/]+\.(gif|png|jpg)$)"_s);
    return pattern.match(entry).hasMatch();
}

void describeBoard(BoardArchive& board)
{
    if (board.zip->contains(BoardArchive::metadataEntry)) {
        const Result<Element> metadata = Element::parseIfRead(board.zip->read(BoardArchive::metadataEntry));
        if (metadata)
            readBoardMetadata(board, *metadata);
        else
            board.diagnostics.warn(Problem::BadData,
                                   Tr::tr("Board %1 has no line of sight, since its metadata is damaged: %2")
                                       .arg(board.name, metadata.error().message));
    }
    if (!board.hasMetadata)
        readLegacyData(board);
    if (!board.zip->contains(board.pictureEntry))
        board.pictureEntry = BoardArchive::filePrefix + board.name + ".gif"_L1;
    // A file that was renamed keeps its picture's old name.
    const QStringList& names = board.zip->names();
    if (!board.zip->contains(board.pictureEntry) && std::ranges::count_if(names, isBoardPicture) == 1)
        board.pictureEntry = *std::ranges::find_if(names, isBoardPicture);
}

} // namespace

std::optional<QSize> measureEntry(const ImageSizer& sizer, const Archive::Pointer& zip, const QString& entry)
{
    Assets assets;
    assets.add(zip);
    return sizer ? sizer(assets, u'/' + entry) : std::nullopt;
}

QList<std::pair<QString, QString>> dataLinesOf(const Archive& zip)
{
    QList<std::pair<QString, QString>> lines;
    static const QRegularExpression lineEnd(u"[\r\n]+"_s);
    const QByteArray data = zip.read(u"data"_s, Archive::Checksum::Ignored).value_or(QByteArray());
    for (const QString& line : QString::fromLatin1(data).split(lineEnd, Qt::SkipEmptyParts)) {
        const QString words = line.simplified();
        lines.append({words.section(u' ', 0, 0).toLower(), words.section(u' ', 1)});
    }
    return lines;
}

Result<BoardArchive::Pointer> BoardArchive::read(const Archive::Pointer& zip, const QString& name,
                                                 const ImageSizer& sizer)
{
    const QString& path = zip->path();
    BoardArchive board{.name = name, .zip = zip, .version = u"0.0"_s, .hexPrefix = name};
    describeBoard(board);
    if (!board.zip->contains(board.pictureEntry))
        return fail(Error{Tr::tr("the archive holds no picture %1.").arg(board.pictureEntry)}.in(path));
    const std::optional<QSize> size = measureEntry(sizer, board.zip, board.pictureEntry);
    if (sizer && !size)
        return fail(
            Error{Tr::tr("the picture %1 is damaged or too large.").arg(board.pictureEntry)}.in(path));
    if (std::min(board.grid.pitch, board.grid.height) < smallestHex
        || std::max(board.grid.pitch, board.grid.height) > largestHex)
        return fail(Error{Tr::tr("the hexes are not between %1 and %2 pixels wide and high.")
                              .arg(smallestHex)
                              .arg(largestHex)}
                        .in(path));
    board.size = size.value_or(board.size);
    return std::make_shared<const BoardArchive>(std::move(board));
}

BoardArchive::Pointer BoardArchive::blank(const QString& name)
{
    BoardArchive board{.name = name, .hexPrefix = name};
    static const QRegularExpression halfBoard(uR"(^\d+[ab]$)"_s);
    if (halfBoard.match(name).hasMatch()) {
        board.size = {901, 1290};
        board.grid.pitch = 56.3125;
        board.grid.firstCentre.setX(name.endsWith(u'b') ? -901 : 0);
    } else if (board.isSpacer()) {
        board.size = name.endsWith(u'V') ? QSize(1, 645) : QSize(901, 1);
    }
    return std::make_shared<const BoardArchive>(std::move(board));
}

std::pair<HexLabel, HexLabel> BoardArchive::cornerHexes() const
{
    const int inset = java::truncate(grid.height / 4);
    const HexLabel first = grid.hexAt({0, inset});
    return {first, {grid.hexAt({size.width(), 0}).column, grid.hexAt({0, size.height() - inset}).row}};
}

} // namespace hexlens
