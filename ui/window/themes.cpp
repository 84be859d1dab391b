#include "ui/window/themes.h"

#include "ui/document/preferences.h"
#include "ui/widgets/icons.h"
#include "ui/window/action_registry.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolButton>

namespace hexlens {
namespace {

constexpr auto themeKey = "window/theme"_L1;

struct ThemeColours {
    QColor window;
    QColor button;
    QColor base;
    QColor text;
    QColor faint;
    QColor link;
    QColor groove;
};

constexpr ThemeColours lightColours{{239, 239, 239}, {239, 239, 239}, {255, 255, 255}, {0, 0, 0},
                                    {115, 115, 115}, {0, 70, 200},    {184, 184, 184}};
constexpr ThemeColours darkColours{{47, 50, 55},    {62, 66, 72},    {30, 32, 36},  {230, 232, 235},
                                   {150, 155, 162}, {120, 180, 255}, {96, 101, 109}};

/// Fusion, but for the two things that it draws in black whatever the palette.
class DarkFusion : public QProxyStyle {
public:
    DarkFusion() : QProxyStyle(u"fusion"_s) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorItemViewItemCheck)
            return;
        painter->save();
        painter->setPen(darkColours.faint);
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override
    {
        return icon == SP_ToolBarHorizontalExtensionButton ? themedIcon("next")
                                                           : QProxyStyle::standardIcon(icon, option, widget);
    }
};

QPalette paletteOf(const ThemeColours& colours)
{
    QPalette palette(colours.text, colours.button, colours.button.lighter(150), colours.button.darker(150),
                     colours.groove, colours.text, Qt::white, colours.base, colours.window);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::PlaceholderText, colours.faint);
    palette.setColor(QPalette::Link, colours.link);
    palette.setColor(QPalette::LinkVisited, colours.link);
    palette.setColor(QPalette::Highlight, {42, 112, 190});
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, colours.faint);
    palette.setColor(QPalette::Disabled, QPalette::Light, colours.window); // or such text would be embossed
    palette.setColor(QPalette::Disabled, QPalette::Base, colours.window);
    return palette;
}

void putOnTheme(const QString& theme, const QString& systemStyle)
{
    const bool isDark = theme == "dark"_L1;
    const bool isOwn = isDark || theme == "light"_L1;
    // A system's own style draws with the system's colours, whatever the palette.
    if (isDark)
        QApplication::setStyle(new DarkFusion);
    else if (const QString style = isOwn ? u"fusion"_s : systemStyle; QApplication::style()->name() != style)
        QApplication::setStyle(style);
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the application owns its style
    QApplication::setPalette(isOwn ? paletteOf(isDark ? darkColours : lightColours) : QPalette());
    // A toolbar asks the style for this icon only when it is made.
    for (const QWidget* window : QApplication::topLevelWidgets()) {
        for (QToolButton* more : window->findChildren<QToolButton*>("qt_toolbar_ext_button"_L1))
            more->setIcon(QApplication::style()->standardIcon(QStyle::SP_ToolBarHorizontalExtensionButton));
    }
}

} // namespace

void addThemeActions(ActionRegistry& actions, QMenu* menu)
{
    const QString systemStyle = QApplication::style()->name();
    const QString chosen = Preferences().value(themeKey, u"system"_s).toString();
    auto* group = new QActionGroup(menu);
    const auto add = [&](const ActionSpec& spec, const QString& theme) {
        QAction* action = actions.add(menu, spec, menu, [=] {
            Preferences().setValue(themeKey, theme);
            putOnTheme(theme, systemStyle);
        });
        group->addAction(action)->setCheckable(true);
        action->setChecked(theme == chosen);
    };
    add({"systemTheme", Tr::tr("The &System's")}, u"system"_s);
    add({"lightTheme", Tr::tr("&Light")}, u"light"_s);
    add({"darkTheme", Tr::tr("&Dark")}, u"dark"_s);
    putOnTheme(chosen, systemStyle);
}

} // namespace hexlens
