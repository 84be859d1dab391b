#include "core/vasl/boards/board_choice.h"

#include "core/base/java.h"
#include "core/base/limits.h"

#include <QRegularExpression>

namespace hexlens {
namespace {

std::optional<int> layoutNumber(const QString& field)
{
    const std::optional<int> number = java::parseInt(field);
    return number && *number >= -limits::coordinate && *number <= limits::coordinate ? number : std::nullopt;
}

std::optional<QRect> takeCrop(QStringList& fields)
{
    std::array<int, 4> numbers{};
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const std::optional<int> number = layoutNumber(fields.value(toInt(i)));
        if (!number)
            return std::nullopt;
        numbers[i] = *number;
    }
    fields.remove(0, numbers.size());
    return QRect(numbers[0], numbers[1], numbers[2], numbers[3]);
}

/// VASL takes these for rules when it loads a save, and so writes them twice. The first counts.
QString takeSetting(QStringList& fields, QLatin1StringView key)
{
    QString value;
    for (qsizetype at = fields.lastIndexOf(key); at >= 0; at = fields.lastIndexOf(key)) {
        value = fields.value(at + 1);
        fields.remove(at, std::min<qsizetype>(2, fields.size() - at));
    }
    return value;
}

Result<BoardChoice> parseBoardChoice(QStringList fields)
{
    const std::optional<int> column = layoutNumber(fields.value(0));
    const std::optional<int> row = layoutNumber(fields.value(1));
    if (!column || !row || fields.size() < 3)
        return fail(Tr::tr("A board of the layout lacks its column, row or name."));
    BoardChoice board{fields[2], {*column, *row}};
    board.isReversed = board.name.startsWith(u'r') && board.name != "r"_L1 && board.name != "rdx"_L1;
    if (board.isReversed)
        board.name.remove(0, 1);
    fields.remove(0, 3);
    board.crop = takeCrop(fields).value_or(board.crop);
    board.hasFullHexes = takeSetting(fields, "FH"_L1) == "true"_L1;
    const QString zoom = takeSetting(fields, "ZOOM"_L1);
    board.magnification = zoom.isEmpty() ? 1 : java::parseDouble(zoom).value_or(0);
    if (constexpr double most = 10;
        std::isnan(board.magnification) || board.magnification < 1 / most || board.magnification > most)
        return fail(
            Tr::tr("Board %1: the magnification \"%2\" is not between 0.1 and 10.").arg(board.name, zoom));

    while (!fields.isEmpty()) {
        const QString key = fields.takeFirst();
        if (key == "VER"_L1 && !fields.isEmpty() && fields[0] != "OVR"_L1 && fields[0] != "SSR"_L1) {
            board.version = fields.takeFirst();
        } else if (key == "OVR"_L1 && fields.size() >= 2) {
            OverlayChoice overlay{fields.takeFirst(), fields.takeFirst(), {}};
            const bool hasSecond = !fields.isEmpty() && fields[0] != "OVR"_L1 && fields[0] != "SSR"_L1;
            overlay.secondHex = hasSecond ? fields.takeFirst() : overlay.firstHex;
            board.overlays.append(overlay);
        } else if (key == "SSR"_L1) {
            board.rules = std::exchange(fields, {});
        }
    }
    return board;
}

QString boardChoiceText(const BoardChoice& board)
{
    QStringList fields{QString::number(board.slot.x()), QString::number(board.slot.y()),
                       board.isReversed ? u'r' + board.name : board.name};
    if (board.isCropped()) {
        for (const int number : {board.crop.x(), board.crop.y(), board.crop.width(), board.crop.height()})
            fields.append(QString::number(number));
    }
    fields += {u"VER"_s, board.version.isEmpty() ? u"0.0"_s : board.version};
    for (const OverlayChoice& overlay : board.overlays)
        fields += {u"OVR"_s, overlay.name, overlay.firstHex, overlay.secondHex};
    if (!board.rules.isEmpty())
        fields += QStringList{u"SSR"_s} + board.rules;
    QString text = fields.join(u'\t') + u'\t';
    if (board.magnification != 1)
        text += "\tZOOM\t"_L1 + java::toString(board.magnification);
    if (board.hasFullHexes)
        text += "\tFH\ttrue"_L1;
    return text;
}

} // namespace

Result<QList<BoardChoice>> parseBoardsCommand(const QString& text)
{
    QList<BoardChoice> boards;
    // The next board can follow the last field without a tab. Its column tells it from a name that ends so.
    static const QRegularExpression boardStart(uR"(bd\t(?=-?\d+\t-?\d+\t|$))"_s);
    for (const QString& part : text.split(boardStart, Qt::SkipEmptyParts)) {
        const Result<BoardChoice> board = parseBoardChoice(part.split(u'\t', Qt::SkipEmptyParts));
        TRY(board);
        boards.append(*board);
    }
    if (boards.size() > limits::boards)
        return fail(Tr::tr("The layout has more than %1 boards.").arg(limits::boards));
    return boards;
}

QString boardsCommandFor(const QList<BoardChoice>& boards)
{
    QStringList parts;
    for (const BoardChoice& board : boards)
        parts.append(boardChoiceText(board));
    return boardsCommandStart + parts.join(boardsCommandStart);
}

} // namespace hexlens
