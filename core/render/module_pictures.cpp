#include "core/render/module_pictures.h"

#include "core/base/limits.h"
#include "core/render/raster_bytes.h"
#include "core/render/shrinking.h"
#include "core/render/svg.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QLoggingCategory>

namespace hexlens {
namespace {

class RasterPicture final : public Picture {
public:
    RasterPicture(const QString& name, QSize size, Assets assets, QString entry)
        : Picture(name, size, Detail::Fixed), m_assets(std::move(assets)), m_entry(std::move(entry))
    {
    }

    Result<QImage> render(QSize /*pixels*/) const override
    {
        Result<QImage> image = renderAsStored();
        TRY(image);
        return withFullColour(std::move(*image));
    }

    Result<QImage> renderAsStored() const override
    {
        Result<QByteArray> stored = m_assets.read(m_entry);
        TRY(stored);
        QByteArray bytes = asJavaReadsIt(std::move(*stored));
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer);
        QImage image = reader.read();
        if (image.isNull())
            return fail(reader.errorString());
        image.setDevicePixelRatio(1);
        // Java applies a JPEG's colour profile, and no other.
        if (bytes.startsWith("\xFF\xD8") && image.colorSpace().isValid()
            && image.format() == QImage::Format_RGB32)
            image.convertToColorSpace(QColorSpace::SRgb);
        return image.format() == QImage::Format_Indexed8 ? image : withFullColour(std::move(image));
    }

private:
    Assets m_assets;
    QString m_entry;
};

class SvgPicture final : public Picture {
public:
    SvgPicture(const QString& name, QSize whole, QRect area, std::shared_ptr<SvgLinks> links, QString entry)
        : Picture(name, area.size(), Detail::Costly),
          m_whole(whole),
          m_area(area),
          m_links(std::move(links)),
          m_entry(std::move(entry))
    {
    }

    Result<QImage> render(QSize pixels) const override
    {
        const Result<QByteArray> svg = m_links->standAlone(m_entry);
        TRY(svg);
        return renderSvg(*svg, m_whole, m_area, pixels);
    }

    Pointer part(const QRect& area) const override
    {
        return std::make_shared<const SvgPicture>(name(), m_whole, area.translated(m_area.topLeft()), m_links,
                                                  m_entry);
    }

private:
    QSize m_whole;
    QRect m_area;
    std::shared_ptr<SvgLinks> m_links;
    QString m_entry;
};

Result<QSize> measureRaster(QByteArray bytes)
{
    bytes = asJavaReadsIt(std::move(bytes));
    QBuffer buffer(&bytes);
    const QSize size = QImageReader(&buffer).size();
    if (size.isEmpty())
        return fail(Tr::tr("it is not a PNG, JPEG or GIF picture"));
    return size;
}

Error unreadableImage(const QString& name, const QString& cause)
{
    return {Tr::tr("The image \"%1\" cannot be shown: %2.").arg(name, cause)};
}

} // namespace

void prepareImageReading()
{
    constexpr int bytesPerPixel = 8; // 16-bit PNGs
    QImageReader::setAllocationLimit(toInt(limits::imagePixels * bytesPerPixel / 1024 / 1024) + 1);
    QLoggingCategory::setFilterRules(u"qt.gui.imageio*=false\nqt.gui.icc=false"_s);
}

Result<Picture::Pointer> entryPicture(const Assets& assets, const QString& entry, const QString& name,
                                      std::shared_ptr<SvgLinks> links)
{
    const Result<QByteArray> bytes = assets.read(entry);
    TRY(bytes);
    const bool isSvg = entry.endsWith(".svg"_L1, Qt::CaseInsensitive);
    const Result<QSize> size = isSvg ? measureSvg(*bytes) : measureRaster(*bytes);
    if (!size)
        return fail(unreadableImage(name, size.error().message));
    if (qint64{size->width()} * size->height() > limits::imagePixels
        || std::max(size->width(), size->height()) > limits::coordinate)
        return fail(unreadableImage(
            name, Tr::tr("it has more than %1 million pixels").arg(limits::imagePixels / 1'000'000)));
    if (isSvg)
        return std::make_shared<const SvgPicture>(
            name, *size, QRect({}, *size), links ? std::move(links) : std::make_shared<SvgLinks>(assets),
            entry);
    return std::make_shared<const RasterPicture>(name, *size, assets, entry);
}

Result<Picture::Pointer> modulePicture(const Assets& assets, const QString& name,
                                       std::shared_ptr<SvgLinks> links)
{
    const std::optional<QString> entry = assets.imageEntry(name);
    if (!entry)
        return fail(Tr::tr("The module has no image \"%1\".").arg(name));
    return entryPicture(assets, *entry, name, std::move(links));
}

std::optional<QSize> measureImage(const Assets& assets, const QString& name)
{
    const Result<Picture::Pointer> picture = modulePicture(assets, name);
    return picture ? std::optional((*picture)->size()) : std::nullopt;
}

} // namespace hexlens
