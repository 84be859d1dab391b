#include "ui/widgets/banner.h"

#include "ui/widgets/controls.h"

#include <QAccessible>
#include <QPushButton>

namespace hexlens {

Banner::Banner(const char* name, Tone tone, QWidget* parent)
    : QFrame(parent), m_text(plainLabel()), m_row(new QHBoxLayout(this))
{
    setObjectName(QLatin1StringView(name));
    QPalette paper;
    paper.setColor(QPalette::Window, tone == Tone::Alarm ? QColor(165, 35, 35) : QColor(255, 240, 190));
    paper.setColor(QPalette::WindowText, tone == Tone::Alarm ? Qt::white : Qt::black);
    setPalette(paper);
    setAutoFillBackground(true);
    setFrameShape(QFrame::Box);
    m_life.setSingleShot(true);
    connect(&m_life, &QTimer::timeout, this, &QWidget::hide);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_row->setContentsMargins(10, 4, 6, 4);
    m_row->addWidget(m_text, 1);
    hide();
}

void Banner::say(const QString& text, const QList<Choice>& choices)
{
    m_life.stop();
    m_text->setText(text);
    for (QPushButton* button : std::exchange(m_buttons, {})) {
        button->hide();
        button->deleteLater();
    }
    for (const Choice& choice : choices) {
        QPushButton* button = m_buttons.emplace_back(new QPushButton(choice.text));
        button->setFocusPolicy(Qt::TabFocus); // so that the board keeps the keys
        m_row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, run = choice.run] {
            hide();
            if (run)
                run();
        });
    }
    show();
    setAccessibleName(text);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::say(const QString& text)
{
    say(text, {{tr("Close")}});
}

void Banner::sayBriefly(const QString& text, const QList<Choice>& choices)
{
    using namespace std::chrono_literals;
    say(text, choices + QList<Choice>{{tr("Close")}});
    m_life.start(6s + text.size() * 60ms);
}

void Banner::hideIfBrief()
{
    if (m_life.isActive())
        hide();
}

QString Banner::text() const
{
    return m_text->text();
}

} // namespace hexlens
