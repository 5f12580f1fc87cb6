package org.teavm.classlib.java.util.concurrent.locks;

import org.jspecify.annotations.NullMarked;

/** See {@link TLock}. */
@NullMarked
public class TReentrantLock implements TLock {}
