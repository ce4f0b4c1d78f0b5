package dev.gasoline.client;

/** What is read of errors, requests and screenshots. */
public interface ObservationContract extends ContractFixture {}
