#pragma once

#include <QFrame>
#include <QTimer>

#include <cstdint>
#include <functional>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace hexlens {

/// A message that floats over the board. Unlike a dialog, it stops nothing.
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
    /// It goes by itself after some seconds.
    void sayBriefly(const QString& text, const QList<Choice>& choices = {});
    void hideIfBrief();
    QString text() const;

private:
    QLabel* m_text;
    QHBoxLayout* m_row;
    QList<QPushButton*> m_buttons;
    QTimer m_life;
};

} // namespace hexlens
