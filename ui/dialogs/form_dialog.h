#pragma once

#include "core/base/result.h"

#include <QDialog>
#include <QFormLayout>

class QLabel;

namespace hexlens {

/// A few labelled fields with OK and Cancel. A wrong answer is explained in place, and can be corrected.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, const QString& acceptText, QWidget* parent);

    /// An empty label lets the field take the whole row.
    template <typename Widget>
    Widget* add(const char* name, const QString& label, Widget* field)
    {
        field->setObjectName(QLatin1StringView(name));
        if (label.isEmpty())
            m_form->addRow(field);
        else
            m_form->addRow(label, field);
        return field;
    }
    void explain(const QString& text);
    void setRowVisible(QWidget* field, bool isVisible) { m_form->setRowVisible(field, isVisible); }

    /// Shows the dialog. It closes once `use` succeeds.
    void ask(std::function<Result<void>()> use);
    void accept() override;

private:
    QFormLayout* m_form;
    QLabel* m_problem;
    std::function<Result<void>()> m_use;
};

} // namespace hexlens
