package dev.wayfare.browser.maths;

/** A polynomial, evaluated by Horner's rule. */
final class Polynomial {
    private final double[] coefficients;

    /** Takes the constant term first. */
    Polynomial(double... coefficients) {
        this.coefficients = coefficients;
    }

    double at(double x) {
        double sum = coefficients[coefficients.length - 1];
        for (int i = coefficients.length - 2; i >= 0; i--) {
            sum = coefficients[i] + x * sum;
        }
        return sum;
    }
}
