#include "core/render/bands.h"

#include "core/base/workers.h"

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace hexlens {
namespace {

QList<QRect> bandsOf(const QRegion& region, int threads)
{
    constexpr int lowestBand = 96; // any lower, and most pieces would be painted twice
    QList<QRect> bands;
    for (const QRect& part : region) {
        const int count = std::clamp(part.height() / lowestBand, 1, threads == 1 ? 1 : 2 * threads);
        for (int i = 0; i < count; ++i) {
            const int top = part.height() * i / count;
            bands.append(
                {part.left(), part.top() + top, part.width(), part.height() * (i + 1) / count - top});
        }
    }
    return bands;
}

/// It outlives the painting, since a thread may come too late to find a band.
class BandQueue {
public:
    BandQueue(const BandPainting& painting, QImage& image, QList<QRect> bands)
        : m_painting(&painting),
          m_canvas{image.bits(), image.bytesPerLine(), image.rect()},
          m_bands(std::move(bands))
    {
    }

    void work()
    {
        const qsizetype first = m_next++;
        if (first >= m_bands.size())
            return;
        const auto [count, missing] = paintFrom(first);
        const std::scoped_lock lock(m_mutex);
        m_missing += missing;
        m_done += count;
        m_changed.notify_one();
    }

    QList<Sprite> finish()
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_done == m_bands.size(); });
        return std::move(m_missing);
    }

private:
    std::pair<qsizetype, QList<Sprite>> paintFrom(qsizetype band)
    {
        const double ratio = m_painting->pixelRatio;
        QImage image(m_canvas.bits, m_canvas.clip.width(), m_canvas.clip.height(), m_canvas.bytesPerLine,
                     QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        QPainter painter(&image);
        ScenePainter scene(painter, *m_painting->images, m_painting->patience);
        const QTransform toMap = (m_painting->toImage * QTransform::fromScale(ratio, ratio)).inverted();
        qsizetype count = 0;
        for (; band < m_bands.size(); band = m_next++, ++count) {
            const QRect part = m_bands.at(band);
            clear(part);
            painter.save();
            painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
            painter.setClipRect(part);
            painter.setWorldTransform(m_painting->toImage);
            scene.keepTo({m_canvas.bits, m_canvas.bytesPerLine, part});
            m_painting->draw(scene, painter, toMap.mapRect(QRectF(part)));
            painter.restore();
        }
        return {count, scene.missing()};
    }

    /// `QPainter` would share a large fill out to still more threads.
    void clear(const QRect& part) const
    {
        const QRgb colour = m_painting->background.rgb();
        auto* first =
            reinterpret_cast<QRgb*>(m_canvas.bits + part.top() * m_canvas.bytesPerLine) + part.left();
        std::fill_n(first, part.width(), colour);
        for (int y = 1; y < part.height(); ++y)
            std::copy_n(first, part.width(), first + y * m_canvas.bytesPerLine / qsizetype{sizeof(QRgb)});
    }

    const BandPainting* m_painting;
    const Canvas m_canvas;
    const QList<QRect> m_bands;
    std::atomic<qsizetype> m_next = 0;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    qsizetype m_done = 0;
    QList<Sprite> m_missing;
};

} // namespace

QList<Sprite> BandPainting::paint(QImage& image, const QRegion& region) const
{
    const int threads = painters()->maxThreadCount();
    const QList<QRect> bands = bandsOf(region & image.rect(), threads);
    const auto queue = std::make_shared<BandQueue>(*this, image, bands);
    for (qsizetype helper = 1; helper < std::min<qsizetype>(threads, bands.size()); ++helper)
        painters()->start([queue] { queue->work(); });
    queue->work();
    return queue->finish();
}

} // namespace hexlens
