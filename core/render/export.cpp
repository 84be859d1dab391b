#include "core/render/export.h"

#include "core/base/memory.h"
#include "core/codec/result_file.h"
#include "core/render/fonts.h"
#include "core/render/piece_tags.h"

#include <QBuffer>
#include <QImageWriter>

namespace hexlens {

Result<QImage> renderScene(const Scene& scene, ImageStore& images, const ExportOptions& options)
{
    const QRect area = options.area.isEmpty() ? scene.extent : options.area;
    const QSizeF size = QSizeF(area.size()) * options.zoom;
    constexpr int longestSide = 32'767; // of what QPainter draws on
    if (area.isEmpty())
        return fail(Tr::tr("This map has no board and no piece, so there is nothing to draw."));
    if (size.width() * size.height() > static_cast<double>(limits::imagePixels)
        || std::max(size.width(), size.height()) > longestSide)
        return fail(
            Tr::tr("The picture would be %1 × %2 pixels, which is too large. Choose a smaller area or zoom.")
                .arg(size.width(), 0, 'f', 0)
                .arg(size.height(), 0, 'f', 0));

    const QColor background = options.background.value_or(scene.background);
    QImage image(size.toSize().expandedTo({1, 1}),
                 background.alpha() < 255 ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull())
        return fail(outOfMemory());
    const auto draw = [&](ScenePainter::Patience patience) {
        image.fill(background);
        QPainter painter(&image);
        painter.setWorldTransform(
            QTransform::fromScale(options.zoom, options.zoom).translate(-area.x(), -area.y()));
        ScenePainter scenePainter(painter, images, patience);
        scenePainter.paintBoards(scene, area);
        scenePainter.paintGrids(scene, area, options.overlays);
        if (options.underlay) {
            painter.save();
            options.underlay(painter);
            painter.restore();
        }
        scenePainter.paintPieces(scene, area);
        paintActionMarks(painter, options.marks);
        if (options.showsTags)
            paintPieceTags(painter, scene, area);
        return scenePainter.missing();
    };
    // The first pass finds out what to decode, so that all cores can.
    if (const QList<Sprite> missing = draw(ScenePainter::Patience::DrawsReady); !missing.isEmpty()) {
        prepareSprites(missing, images);
        draw(ScenePainter::Patience::Waits);
    }
    if (options.hasRefereeStamp)
        stampAsReferee(image);
    return image;
}

void stampAsReferee(QImage& image)
{
    QPainter painter(&image);
    painter.setFont(plainFont(std::clamp(image.width() / 50, 10, 60), 1));
    const QString text = Tr::tr("REFEREE VIEW: shows secrets");
    const QRect box = painter.fontMetrics().boundingRect(text).adjusted(-8, -4, 8, 4);
    const QRect corner(QPoint(std::max(image.width() - box.width(), 0), 0), box.size());
    painter.fillRect(corner, QColor(176, 32, 32));
    painter.setPen(Qt::white);
    painter.drawText(corner, Qt::AlignCenter, text);
}

Result<QByteArray> encodePng(const QImage& image)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    writer.setCompression(25); // maps are large, so speed counts for more than size
    if (!writer.write(image))
        return fail(writer.errorString());
    return buffer.data();
}

Result<void> writePng(const QImage& image, const QString& path)
{
    const Result<QByteArray> bytes = encodePng(image);
    return bytes ? writeResultFile(path, *bytes) : fail(bytes.error().in(path));
}

} // namespace hexlens
