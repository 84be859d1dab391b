#include "core/render/html_label.h"

#include "core/base/java.h"
#include "core/base/limits.h"
#include "core/render/fonts.h"
#include "core/render/module_pictures.h"
#include "core/render/swing_css.h"

#include <QFontMetricsF>
#include <QPainter>

#include <litehtml/litehtml.h>

#include <cmath>

namespace hexlens {
namespace {

using litehtml::tchar_t;
using litehtml::tstring;
using litehtml::uint_ptr;

QColor colourOf(const litehtml::web_color& colour)
{
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

QRect rectOf(const litehtml::position& area)
{
    return {area.x, area.y, area.width, area.height};
}

/// litehtml's parser may nest tables where Qt's, which has checked the depth, does not.
bool hasTablesDeeperThan(const litehtml::element& element, int depth)
{
    depth -= element.get_display() == litehtml::display_table ? 1 : 0;
    for (int i = 0; depth >= 0 && std::cmp_less(i, element.get_children_count()); ++i) {
        if (hasTablesDeeperThan(*element.get_child(i), depth))
            return true;
    }
    return depth < 0;
}

} // namespace

/// What litehtml asks of its host: fonts, images and strokes.
class HtmlLabel::Page final : public litehtml::document_container {
public:
    Page(const LabelSpec& spec, Assets assets)
        : m_spec(spec), m_family(spec.family.toUtf8()), m_assets(std::move(assets))
    {
        const QString start = u"html{color:%1;font-weight:%2;font-style:%3}"_s.arg(
            toColour(spec.colour).name(), (spec.style & 1) != 0 ? "bold"_L1 : "normal"_L1,
            (spec.style & 2) != 0 ? "italic"_L1 : "normal"_L1);
        m_context.load_master_stylesheet(QByteArray(swingStyleSheet() + start.toUtf8()).constData());
        m_document = litehtml::document::createFromUTF8(withSwingStyles(spec.text).toUtf8().constData(), this,
                                                        &m_context);
        if (!m_document->root() || hasTablesDeeperThan(*m_document->root(), limits::tableDepth))
            return;
        constexpr int room = 10'000;
        const int natural = std::clamp(m_document->render(room), 1, room);
        m_document->render(natural);
        m_size = {std::max(natural, m_document->width()), m_document->height()};
    }
    ~Page() { m_document.reset(); } // which gives its fonts back
    Q_DISABLE_COPY_MOVE(Page)

    QSize size() const { return m_size; }

    void paint(QPainter& painter)
    {
        m_painter = &painter;
        const litehtml::position whole(0, 0, m_size.width(), m_size.height());
        if (!m_size.isEmpty())
            m_document->draw(0, 0, 0, &whole);
    }

    // NOLINTBEGIN(readability-identifier-naming): litehtml's names
    uint_ptr create_font(const tchar_t* family, int pixels, int weight, litehtml::font_style slant,
                         unsigned int decoration, litehtml::font_metrics* measures) override
    {
        constexpr int boldWeight = 600;
        const QString name =
            QString::fromUtf8(family).section(u',', 0, 0).remove(u'\'').remove(u'"').trimmed();
        QFont font =
            moduleFont(name == "monospace"_L1 ? u"Monospaced"_s : name, pixels,
                       (weight >= boldWeight ? 1 : 0) + (slant == litehtml::fontStyleItalic ? 2 : 0));
        font.setUnderline((decoration & litehtml::font_decoration_underline) != 0);
        font.setStrikeOut((decoration & litehtml::font_decoration_linethrough) != 0);
        const QFontMetricsF metrics(font);
        // Java rounds up, all but the last twentieth of a pixel.
        const auto rounded = [](double length) { return java::truncate(length + 0.95); };
        measures->ascent = rounded(metrics.ascent());
        measures->descent = rounded(metrics.descent());
        measures->height = measures->ascent + measures->descent;
        measures->x_height = rounded(metrics.xHeight());
        measures->draw_spaces = decoration != 0;
        m_fonts.push_back({font, metrics, measures->ascent});
        return m_fonts.size();
    }

    int text_width(const tchar_t* text, uint_ptr font) override
    {
        return font == 0 ? 0
                         : java::round(m_fonts[font - 1].metrics.horizontalAdvance(QString::fromUtf8(text)));
    }

    void draw_text(uint_ptr /*surface*/, const tchar_t* text, uint_ptr font, litehtml::web_color colour,
                   const litehtml::position& area) override
    {
        if (font == 0)
            return;
        m_painter->setFont(m_fonts[font - 1].font);
        m_painter->setPen(colourOf(colour));
        m_painter->drawText(QPoint(area.x, area.y + m_fonts[font - 1].ascent), QString::fromUtf8(text));
    }

    void draw_list_marker(uint_ptr /*surface*/, const litehtml::list_marker& marker) override
    {
        m_painter->setPen(Qt::NoPen);
        m_painter->setBrush(colourOf(marker.color));
        m_painter->drawEllipse(rectOf(marker.pos));
    }

    void get_image_size(const tchar_t* name, const tchar_t* /*base*/, litehtml::size& measured) override
    {
        const QSize pixels = measureImage(m_assets, imageName(name)).value_or(QSize(0, 0));
        measured.width = pixels.width();
        measured.height = pixels.height();
    }

    void draw_background(uint_ptr /*surface*/, const litehtml::background_paint& background) override
    {
        m_painter->fillRect(rectOf(background.clip_box), colourOf(background.color));
        const Result<Picture::Pointer> picture = modulePicture(m_assets, imageName(background.image.c_str()));
        if (const Result<QImage> image = picture ? (*picture)->render((*picture)->size()) : QImage())
            m_painter->drawImage(QRect(background.position_x, background.position_y,
                                       background.image_size.width, background.image_size.height),
                                 *image);
    }

    void draw_borders(uint_ptr /*surface*/, const litehtml::borders& borders, const litehtml::position& area,
                      bool /*isRoot*/) override
    {
        const auto side = [&](const litehtml::border& border, const QRect& strip) {
            if (border.style > litehtml::border_style_hidden)
                m_painter->fillRect(strip, colourOf(border.color));
        };
        side(borders.top, {area.x, area.y, area.width, borders.top.width});
        side(borders.bottom,
             {area.x, area.bottom() - borders.bottom.width, area.width, borders.bottom.width});
        side(borders.left, {area.x, area.y, borders.left.width, area.height});
        side(borders.right, {area.right() - borders.right.width, area.y, borders.right.width, area.height});
    }

    int pt_to_px(int points) const override { return points; }
    int get_default_font_size() const override { return std::clamp(m_spec.pixelSize, 1, 2000); }
    const tchar_t* get_default_font_name() const override { return m_family.constData(); }

    // A label has no links, no outside files and no window.
    void delete_font(uint_ptr /*font*/) override {}
    void load_image(const tchar_t* /*name*/, const tchar_t* /*base*/, bool /*redraws*/) override {}
    void set_caption(const tchar_t* /*caption*/) override {}
    void set_base_url(const tchar_t* /*base*/) override {}
    void link(const litehtml::document::ptr& /*document*/, const litehtml::element::ptr& /*element*/) override
    {
    }
    void on_anchor_click(const tchar_t* /*address*/, const litehtml::element::ptr& /*element*/) override {}
    void set_cursor(const tchar_t* /*cursor*/) override {}
    void transform_text(tstring& /*text*/, litehtml::text_transform /*transform*/) override {}
    void import_css(tstring& /*text*/, const tstring& /*address*/, tstring& /*base*/) override {}
    void set_clip(const litehtml::position& /*area*/, const litehtml::border_radiuses& /*corners*/,
                  bool /*hasX*/, bool /*hasY*/) override
    {
    }
    void del_clip() override {}
    void get_client_rect(litehtml::position& /*area*/) const override {}
    void get_media_features(litehtml::media_features& /*media*/) const override {}
    void get_language(tstring& /*language*/, tstring& /*culture*/) const override {}
    litehtml::element::ptr create_element(const tchar_t* /*tag*/, const litehtml::string_map& /*attributes*/,
                                          const litehtml::document::ptr& /*document*/) override
    {
        return nullptr;
    }
    // NOLINTEND(readability-identifier-naming)

private:
    struct Font {
        QFont font;
        QFontMetricsF metrics;
        int ascent;
    };

    QString imageName(const tchar_t* address) const
    {
        const QString name = QString::fromUtf8(address);
        return m_assets.contains(name) ? u'/' + name : name;
    }

    LabelSpec m_spec;
    QByteArray m_family;
    Assets m_assets;
    std::vector<Font> m_fonts;
    litehtml::context m_context;
    litehtml::document::ptr m_document;
    QSize m_size{0, 0};
    QPainter* m_painter = nullptr;
};

HtmlLabel::HtmlLabel(const LabelSpec& spec, const Assets& assets)
    : m_page(std::make_unique<Page>(spec, assets))
{
}

HtmlLabel::~HtmlLabel() = default;

QSize HtmlLabel::size() const
{
    return m_page->size();
}

void HtmlLabel::paint(QPainter& painter) const
{
    m_page->paint(painter);
}

} // namespace hexlens
