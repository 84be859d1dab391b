#pragma once

#include "core/design/parts/form.h"

#include <QScrollArea>
#include <QTimer>

class QFormLayout;
class QLineEdit;

namespace hexlens {

/// The one form, for every trait and every component. A typed value counts once the field is left.
class FieldForm : public QScrollArea {
    Q_OBJECT

public:
    /// What may be typed into a field, to choose from.
    using Offers = std::function<QStringList(const FormField&)>;

    FieldForm();

    /// With the same `subject` as before, the editors and their focus stay.
    void setForm(const QString& subject, Form form, Offers offers);
    /// Takes what is being typed as entered.
    void commit();

signals:
    void typed(const QString& field, const QString& text);
    void typingGivenUp();
    void entered(const QString& field, const QString& text);
    void imageWanted(const QString& field);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addRow(const FormField& field);
    QWidget* textEditor(const FormField& field);
    void showValue(const FormField& field);
    void finishTyping(QLineEdit& line);
    bool takesKey(QLineEdit& line, const QKeyEvent& key);
    FormField fieldOf(const QObject& editor) const;

    QString m_subject;
    Form m_form;
    Offers m_offers;
    QFormLayout* m_rows = nullptr;
    QHash<QString, QWidget*> m_editors;
    QTimer m_typing;
};

} // namespace hexlens
