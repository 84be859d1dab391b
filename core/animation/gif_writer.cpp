#include "core/animation/frame_writer.h"
#include "core/animation/palette.h"
#include "core/codec/result_file.h"

#include <QPainter>

#include <gif_lib.h>

#include <span>

namespace hexlens {
namespace {

constexpr int gifColours = 256;
constexpr int unchangedIndex = gifColours - 1;

std::span<const QRgb> rowOf(const QImage& image, int y)
{
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

QImage onWhite(const QImage& frame)
{
    QImage opaque(frame.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(0, 0, frame);
    return opaque;
}

/// Each frame holds only the pixels that differ from the one before, with a palette of their own.
class GifWriter : public FrameWriter {
public:
    explicit GifWriter(QString path) : m_path(std::move(path)) {}

    Result<void> add(const QImage& frame, std::chrono::milliseconds delay) override
    {
        if (!m_gif) {
            TRY(checkMayHoldResult(m_path));
            if (!begin(frame.size()))
                return failure();
        }
        const QImage opaque = onWhite(frame);
        if (!putFrame(opaque, delay))
            return failure();
        m_shown = opaque;
        return {};
    }

    Result<void> finish() override
    {
        if (EGifCloseFile(m_gif.release(), nullptr) != GIF_OK)
            return failure();
        return writeResultFile(m_path, m_bytes);
    }

private:
    struct Closer {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };

    tl::unexpected<Error> failure() const
    {
        return fail(
            Tr::tr("%1: cannot write the file: %2").arg(m_path, Tr::tr("there is not enough memory.")));
    }

    bool begin(QSize size)
    {
        const auto write = [](GifFileType* gif, const GifByteType* bytes, int count) {
            static_cast<QByteArray*>(gif->UserData)->append(reinterpret_cast<const char*>(bytes), count);
            return count;
        };
        m_gif.reset(EGifOpen(&m_bytes, write, nullptr));
        if (!m_gif)
            return false;
        EGifSetGifVersion(m_gif.get(), true);
        constexpr std::string_view looping = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
        return EGifPutScreenDesc(m_gif.get(), size.width(), size.height(), 8, 0, nullptr) == GIF_OK
               && EGifPutExtensionLeader(m_gif.get(), APPLICATION_EXT_FUNC_CODE) == GIF_OK
               && EGifPutExtensionBlock(m_gif.get(), toInt(looping.size()), looping.data()) == GIF_OK
               && EGifPutExtensionBlock(m_gif.get(), toInt(forEver.size()), forEver.data()) == GIF_OK
               && EGifPutExtensionTrailer(m_gif.get()) == GIF_OK;
    }

    bool putHeader(const QRect& area, const Palette& palette, std::chrono::milliseconds delay)
    {
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false,
                                           toInt(std::clamp<qint64>(delay.count() / 10, 2, 65'535)),
                                           m_shown.isNull() ? NO_TRANSPARENT_COLOR : unchangedIndex};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        std::array<GifColorType, gifColours> colours{};
        std::ranges::transform(palette.colours(), colours.begin(), [](QRgb colour) {
            return GifColorType{static_cast<GifByteType>(qRed(colour)),
                                static_cast<GifByteType>(qGreen(colour)),
                                static_cast<GifByteType>(qBlue(colour))};
        });
        const ColorMapObject map{gifColours, 8, false, colours.data()};
        return EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, toInt(extension.size()),
                                extension.data())
                   == GIF_OK
               && EGifPutImageDesc(m_gif.get(), area.x(), area.y(), area.width(), area.height(), false, &map)
                      == GIF_OK;
    }

    /// Empty before the first frame.
    std::span<const QRgb> shownRow(int y) const
    {
        return m_shown.isNull() ? std::span<const QRgb>() : rowOf(m_shown, y);
    }

    bool putFrame(const QImage& frame, std::chrono::milliseconds delay)
    {
        std::vector<QRgb> fresh;
        QRect area;
        for (int y = 0; y < frame.height(); ++y) {
            const std::span<const QRgb> row = rowOf(frame, y);
            const std::span<const QRgb> shown = shownRow(y);
            for (int x = 0; x < frame.width(); ++x) {
                if (shown.empty() || shown[x] != row[x]) {
                    fresh.push_back(row[x]);
                    area |= QRect(x, y, 1, 1);
                }
            }
        }
        area.setSize(area.size().expandedTo({1, 1}));
        const Palette palette(fresh, unchangedIndex);
        if (!putHeader(area, palette, delay))
            return false;
        std::vector<GifPixelType> line(area.width());
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const std::span<const QRgb> row = rowOf(frame, y);
            const std::span<const QRgb> shown = shownRow(y);
            for (int x = area.left(); x <= area.right(); ++x)
                line[x - area.left()] =
                    shown.empty() || shown[x] != row[x] ? palette.indexOf(row[x]) : unchangedIndex;
            if (EGifPutLine(m_gif.get(), line.data(), area.width()) != GIF_OK)
                return false;
        }
        return true;
    }

    QString m_path;
    QByteArray m_bytes;
    std::unique_ptr<GifFileType, Closer> m_gif;
    QImage m_shown;
};

} // namespace

std::unique_ptr<FrameWriter> gifWriter(const QString& path)
{
    return std::make_unique<GifWriter>(path);
}

} // namespace hexlens
