#include "ui/mapview/backdrop.h"

namespace hexlens {

QList<Sprite> Backdrop::paint(QPainter& painter, const Key& key, const Scene& scene, ImageStore& images)
{
    constexpr qsizetype mostKept = 6;
    const auto kept =
        std::ranges::find_if(m_kept, [&](const auto& entry) { return entry.first.layout == key.layout; });
    auto [keptKey, picture] =
        kept == m_kept.end() ? std::pair<Key, QImage>() : m_kept.takeAt(kept - m_kept.begin());

    QList<Sprite> missing;
    if (picture.isNull() || keptKey != key) {
        if (picture.size() != key.size * key.pixelRatio)
            picture = QImage(key.size * key.pixelRatio, QImage::Format_RGB32);
        picture.setDevicePixelRatio(key.pixelRatio);
        picture.fill(key.surroundings);
        QPainter boards(&picture);
        boards.setWorldTransform(key.toWidget);
        boards.fillRect(scene.extent, scene.background);
        ScenePainter scenePainter(boards, images, ScenePainter::Patience::DrawsReady);
        scenePainter.paintBackdrop(scene, key.toWidget.inverted().mapRect(QRectF(QPointF(), key.size)),
                                   key.overlays);
        missing = scenePainter.missing();
    }
    painter.drawImage(0, 0, picture);
    if (missing.isEmpty())
        m_kept.append({key, picture});
    if (m_kept.size() > mostKept)
        m_kept.removeFirst();
    return missing;
}

} // namespace hexlens
