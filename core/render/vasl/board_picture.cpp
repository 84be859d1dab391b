#include "core/render/vasl/board_picture.h"

#include <QPainter>

#include <ranges>
#include <span>

// Rules match exact colours, so nothing here is smoothed or converted between colour spaces.
namespace hexlens {
namespace {

constexpr QRgb opaque = 0xff000000;

Result<QImage> decodedEntry(const Result<QByteArray>& bytes, const QString& entry)
{
    TRY(bytes);
    const QImage image = QImage::fromData(*bytes);
    if (image.isNull())
        return fail(Tr::tr("%1 is damaged.").arg(entry));
    return image.convertToFormat(QImage::Format_ARGB32);
}

std::span<QRgb> rowOf(QImage& image, int y)
{
    return {reinterpret_cast<QRgb*>(image.scanLine(y)), static_cast<std::size_t>(image.width())};
}

/// `base` decides where the pattern shows. Its black is transparent.
void layPattern(QImage& canvas, QImage base, QImage pattern, const QList<Rgb>& colours)
{
    for (int y = 0; y < canvas.height(); ++y) {
        const std::span<QRgb> target = rowOf(canvas, y);
        const std::span<QRgb> ground = rowOf(base, y);
        const std::span<QRgb> tile = rowOf(pattern, y % pattern.height());
        for (std::size_t x = 0; x < target.size(); ++x) {
            if (!colours.contains(ground[x] & RGB_MASK))
                continue;
            if (const QRgb pixel = tile[x % tile.size()]; qAlpha(pixel) != 0 && (pixel & RGB_MASK) != 0)
                target[x] = pixel | opaque;
        }
    }
}

void recolour(QImage& canvas, const QHash<Rgb, Rgb>& table)
{
    QRgb lastOld = 0;
    QRgb lastNew = table.value(0, 0);
    for (int y = 0; y < canvas.height(); ++y) {
        for (QRgb& pixel : rowOf(canvas, y)) {
            if (pixel != lastOld) {
                lastOld = pixel;
                lastNew = (pixel & opaque) | table.value(pixel & RGB_MASK, pixel & RGB_MASK);
            }
            pixel = lastNew;
        }
    }
}

class BoardPicture final : public Picture {
public:
    explicit BoardPicture(VaslBoard::Pointer board)
        : Picture(Tr::tr("Board %1").arg(board->choice.name), board->crop.size(), Detail::Fixed),
          m_board(std::move(board))
    {
    }

    QString problem() const override { return m_board->problem; }

    Result<QImage> render(QSize /*pixels*/) const override
    {
        const BoardArchive& archive = *m_board->archive;
        const Result<QImage> whole =
            archive.zip ? decodedEntry(archive.zip->read(archive.pictureEntry), archive.pictureEntry)
                        : fail(problem());
        TRY(whole);
        QImage canvas = m_board->crop == whole->rect() ? *whole : whole->copy(m_board->crop);
        const PictureRules rules = m_board->tables->picture.amendedBy(archive.rules);
        const Result<void> laid = layUnderlays(canvas, rules);
        TRY(laid ? drawDecals(canvas) : laid);
        if (const QHash<Rgb, Rgb> table = rules.recolouring(m_board->choice.rules); !table.isEmpty())
            recolour(canvas, table);
        canvas.mirror(m_board->choice.isReversed, m_board->choice.isReversed);
        canvas.convertTo(QImage::Format_ARGB32_Premultiplied);
        return canvas;
    }

private:
    Result<void> layUnderlays(QImage& canvas, const PictureRules& rules) const
    {
        const QImage base = canvas;
        for (const UnderlayRule& rule : rules.underlays | std::views::reverse) {
            if (!m_board->choice.rules.contains(rule.name))
                continue;
            const Archive& own = *m_board->archive->zip;
            const Result<QImage> pattern =
                decodedEntry(own.contains(rule.pattern)
                                 ? own.read(rule.pattern)
                                 : m_board->tables->assets.read(SharedTables::folder + rule.pattern),
                             rule.pattern);
            TRY(pattern);
            QList<Rgb> colours;
            for (const QString& name : rule.colours) {
                if (const std::optional<Rgb> colour = rules.colourNamed(name))
                    colours.append(*colour);
            }
            layPattern(canvas, base, *pattern, colours);
        }
        return {};
    }

    Result<void> drawDecals(QImage& canvas) const
    {
        for (const Decal& decal : m_board->decals) {
            const Result<QImage> image = decodedEntry(decal.zip->read(decal.entry), decal.entry);
            TRY(image);
            QPainter(&canvas).drawImage(decal.corner - m_board->crop.topLeft(),
                                        image->mirrored(decal.isTurned, decal.isTurned));
        }
        return {};
    }

    VaslBoard::Pointer m_board;
};

} // namespace

Picture::Pointer boardPicture(const VaslBoard::Pointer& board)
{
    return board->archive->isSpacer() ? nullptr : std::make_shared<const BoardPicture>(board);
}

} // namespace hexlens
