#include <librsvg/rsvg.h>

#include "core/render/svg.h"

#include "core/base/java.h"
#include "core/base/limits.h"
#include "core/base/xml.h"

#include <QScopeGuard>
#include <QXmlStreamReader>

#include <array>

namespace hexlens {
namespace {

std::optional<double> pixelsOf(QStringView length)
{
    constexpr std::array<std::pair<QStringView, double>, 6> units{
        {{u"px", 1}, {u"pt", 96.0 / 72}, {u"pc", 16}, {u"mm", 96 / 25.4}, {u"cm", 96 / 2.54}, {u"in", 96}}};
    for (const auto& [unit, pixels] : units) {
        if (length.endsWith(unit))
            return length.chopped(unit.size()).toDouble() * pixels;
    }
    return java::parseDouble(length);
}

} // namespace

Result<QSize> measureSvg(const QByteArray& svg)
{
    // librsvg is told to know no limits, since real files have very long attributes.
    TRY(checkXml(svg));
    QXmlStreamReader reader(svg);
    reader.setNamespaceProcessing(false);
    if (!reader.readNextStartElement())
        return fail(reader.errorString());
    const QXmlStreamAttributes root = reader.attributes();
    const QStringList box = root.value("viewBox"_L1).toString().replace(u',', u' ').simplified().split(u' ');
    const QSizeF boxSize(box.value(2).toDouble(), box.value(3).toDouble());
    const auto lengthOf = [&](QLatin1StringView name, double whole) {
        const QStringView text = root.value(name).trimmed();
        return text.endsWith(u'%') ? text.chopped(1).toDouble() / 100 * whole
                                   : pixelsOf(text).value_or(whole);
    };
    const double width = lengthOf("width"_L1, boxSize.width());
    const double height = lengthOf("height"_L1, boxSize.height());
    const QSize size(java::round(width > 0 ? width : height), java::round(height > 0 ? height : width));
    if (size.isEmpty() || size.width() > limits::coordinate || size.height() > limits::coordinate)
        return fail(Tr::tr("it has no usable size"));
    return size;
}

Result<QImage> renderSvg(const QByteArray& svg, QSize size, QRect area, QSize pixels)
{
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    GError* error = nullptr;
    GInputStream* stream = g_memory_input_stream_new_from_data(svg.constData(), svg.size(), nullptr);
    RsvgHandle* handle =
        rsvg_handle_new_from_stream_sync(stream, nullptr, RSVG_HANDLE_FLAG_UNLIMITED, nullptr, &error);
    cairo_surface_t* surface = cairo_image_surface_create_for_data(
        image.bits(), CAIRO_FORMAT_ARGB32, image.width(), image.height(), toInt(image.bytesPerLine()));
    cairo_t* cairo = cairo_create(surface);
    const auto cleanUp = qScopeGuard([&] {
        cairo_destroy(cairo);
        cairo_surface_destroy(surface);
        g_object_unref(stream);
        if (handle)
            g_object_unref(handle);
        g_clear_error(&error);
    });

    cairo_scale(cairo, static_cast<double>(pixels.width()) / area.width(),
                static_cast<double>(pixels.height()) / area.height());
    cairo_translate(cairo, -area.x(), -area.y());
    const RsvgRectangle viewport{0, 0, static_cast<double>(size.width()), static_cast<double>(size.height())};
    if (handle) {
        rsvg_handle_set_dpi(handle, 96);
        // Batik's default. Any family that the file names counts for more.
        constexpr std::string_view plainFamily = ":root{font-family:sans-serif}";
        rsvg_handle_set_stylesheet(handle, reinterpret_cast<const guint8*>(plainFamily.data()),
                                   plainFamily.size(), nullptr);
    }
    if (!handle || rsvg_handle_render_document(handle, cairo, &viewport, &error) == 0)
        return fail(QString::fromUtf8(error ? error->message : "").simplified());
    cairo_surface_flush(surface);
    return image;
}

} // namespace hexlens
