#pragma once

#include <QFrame>

#include <cstdint>
#include <functional>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace hexlens {

/// A message across the top of the board. Unlike a dialog, it stops nothing.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Notice, Alarm };

    struct Choice {
        QString text;
        std::function<void()> run{}; ///< after the banner has closed
    };

    Banner(const char* name, Tone tone, QWidget* parent = nullptr);

    void say(const QString& text, const QList<Choice>& choices);
    /// With a button that only closes it.
    void say(const QString& text);
    QString text() const;

private:
    QLabel* m_text;
    QHBoxLayout* m_row;
    QList<QPushButton*> m_buttons;
};

} // namespace hexlens
